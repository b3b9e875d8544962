import { AuthenticationError } from '@ropeline/sdk';
import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { clientFor, type Environment, requestSession, type Session, WorkbenchContext } from './session/session';
import { SignIn } from './session/sign-in';
import { Shell } from './shell';

const signInQueries = new QueryClient();

export function Root(start: { session: Session | null; problem?: string }) {
  const [session, setSession] = useState(start.session);
  if (session) return <SignedIn session={session} setSession={setSession} />;
  return (
    <QueryClientProvider client={signInQueries}>
      <SignIn problem={start.session ? undefined : start.problem} onSignedIn={setSession} />
    </QueryClientProvider>
  );
}

function SignedIn({ session, setSession }: { session: Session; setSession: (session: null) => void }) {
  const [environment, setEnvironment] = useState<Environment>(
    session.role === 'key' ? session.environment : 'production',
  );

  // Each environment starts with an empty cache, so that one's data never shows under the other's name.
  const { workbench, queries } = useMemo(() => {
    const onError = (error: Error) => {
      if (error instanceof AuthenticationError) setSession(null);
    };
    const queries: QueryClient = new QueryClient({
      // The SDK has retried already.
      defaultOptions: { queries: { retry: false } },
      queryCache: new QueryCache({ onError }),
      mutationCache: new MutationCache({ onError, onSuccess: () => void queries.invalidateQueries() }),
    });
    return { workbench: { api: clientFor(environment), session, environment }, queries };
  }, [session, environment, setSession]);

  return (
    <WorkbenchContext value={workbench}>
      <QueryClientProvider client={queries}>
        <Router hook={useHashLocation}>
          <Shell
            onSwitch={setEnvironment}
            onSignOut={() => void requestSession('DELETE').then(() => setSession(null))}
          />
        </Router>
      </QueryClientProvider>
    </WorkbenchContext>
  );
}
