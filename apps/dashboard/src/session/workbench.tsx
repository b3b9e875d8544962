import { APIConnectionError, AuthenticationError, type ClientOptions, Ropeline } from '@ropeline/sdk';
import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { BASE_URL, type Environment, type Scope, type Session, sessionQueries, workspaceOf } from './session';

/** Seldom, since reading counts against the dashboard's share of the plan. */
const REFRESH_MS = 60_000;
const RECONNECT_MS = 3_000;

interface Workbench {
  session: Session;
  environment: Environment;
  can: (scope: Scope) => boolean;
  /** For reading. A change takes the client that `useAction` gives it. */
  api: Ropeline;
  clientWith: (options: ClientOptions) => Ropeline;
}

const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  return use(WorkbenchContext)!;
}

/** One environment of one workspace. Give each its own `key`, so that one's data never shows under another's name. */
export function WorkbenchProvider({
  session,
  environment,
  children,
}: Pick<Workbench, 'session' | 'environment'> & { children: ReactNode }) {
  const clientWith = ({ headers, ...options }: ClientOptions) =>
    new Ropeline({
      apiKey: null,
      baseURL: BASE_URL,
      // The server refuses the call if the browser has signed in elsewhere since.
      headers: { 'X-Ropeline-Environment': environment, 'X-Ropeline-Workspace': workspaceOf(session), ...headers },
      // Someone is watching, so a call fails soon and is never held back.
      pacing: false,
      maxRetries: 1,
      maxRetryDelay: 2_000,
      ...options,
    });
  const can = (scope: Scope) => session.role === 'key' && session.scopes.includes(scope);
  const [api] = useState(() => clientWith({}));
  const [queries] = useState(newQueryClient);
  return (
    <WorkbenchContext value={{ session, environment, can, api, clientWith }}>
      <QueryClientProvider client={queries}>{children}</QueryClientProvider>
    </WorkbenchContext>
  );
}

function newQueryClient(): QueryClient {
  const onError = (error: Error) => {
    if (error instanceof AuthenticationError) void sessionQueries.invalidateQueries();
  };
  // Nothing waits for the browser to be online: a held change would run late, and a local server needs no network.
  const networkMode = 'always';
  const queries: QueryClient = new QueryClient({
    defaultOptions: {
      queries: {
        networkMode,
        // The SDK has retried already.
        retry: false,
        refetchOnReconnect: true,
        refetchInterval: ({ state }) => (state.error instanceof APIConnectionError ? RECONNECT_MS : REFRESH_MS),
      },
      mutations: { networkMode },
    },
    queryCache: new QueryCache({ onError }),
    // A change that failed may have been made all the same.
    mutationCache: new MutationCache({ onError, onSettled: () => void queries.invalidateQueries() }),
  });
  return queries;
}
