import { useQuery } from '@tanstack/react-query';
import { Navigate } from '@tanstack/react-router';
import { useState } from 'react';
import { useAddress } from '../components/address';
import { Dialogs } from '../components/dialog';
import { Loaded } from '../components/loaded';
import { useHasUnsavedWork } from '../components/unsaved';
import { Shell } from '../shell/shell';
import { SESSION, type Session, workspaceOf } from './session';
import { SignIn } from './sign-in';
import { WorkbenchProvider } from './workbench';

/** Shows the workspace that the address names, or the way to sign in to it. */
export function SessionGate() {
  const query = useQuery(SESSION);
  const [shown, setShown] = useState(query.data);
  // When a sign-in ends, a page with typed work or a new secret stays.
  if (!useHasUnsavedWork() && shown !== query.data) setShown(query.data);

  if (shown) return <SignedIn session={shown} />;
  return (
    <main className="centred">
      <Loaded query={query}>{() => <SignIn />}</Loaded>
    </main>
  );
}

function SignedIn({ session }: { session: Session }) {
  const [address] = useAddress();
  const workspace = workspaceOf(session);
  if (address.workspace && address.workspace !== workspace) {
    return (
      <main className="centred">
        <SignIn elsewhere={session} />
      </main>
    );
  }

  const isSandbox = session.role === 'key' && (session.environment === 'sandbox' || address.sandbox === 'true');
  const sandbox = isSandbox ? 'true' : undefined;
  if (!address.workspace || address.sandbox !== sandbox)
    return <Navigate to="." search={{ workspace, ...address, sandbox }} replace />;

  const environment = isSandbox ? 'sandbox' : 'production';
  return (
    <WorkbenchProvider key={`${workspace} ${environment}`} session={session} environment={environment}>
      <Shell />
      <Dialogs />
    </WorkbenchProvider>
  );
}
