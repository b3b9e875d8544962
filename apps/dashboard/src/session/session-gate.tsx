import { useStore } from '@mantine/store';
import { useQuery } from '@tanstack/react-query';
import { Navigate, useMatch } from '@tanstack/react-router';
import { useState } from 'react';
import { useAddress } from '../components/address';
import { Dialogs } from '../components/dialog';
import { Loaded } from '../components/loaded';
import { useHasUnsavedWork } from '../components/unsaved';
import { Shell } from '../shell/shell';
import { useDestination } from './destination';
import { link } from './link';
import { NewWorkspace } from './new-workspace';
import { type Identity, SESSION, sessionIn, workspaceOf } from './session';
import { ConfirmLink, SignIn } from './sign-in';
import { WorkbenchProvider } from './workbench';

/** Shows the workspace that the address names, or the way to sign in to it. */
export function SessionGate() {
  const query = useQuery(SESSION);
  const { token } = useStore(link);
  // Not by the location, which changes before the address that `useAddress` gives.
  const wantsSignUp = useMatch({ from: '/sign-up', shouldThrow: false }) !== undefined;
  const [shown, setShown] = useState(query.data);
  // When a sign-in ends, a page with typed work or a new secret stays.
  if (!useHasUnsavedWork() && shown !== query.data) setShown(query.data);

  if (token) return <ConfirmLink token={token} />;
  if (shown === undefined) {
    return (
      <main className="centred">
        <Loaded query={query}>{() => null}</Loaded>
      </main>
    );
  }
  if (wantsSignUp && shown?.role === 'person' && shown.can_create_workspace) return <NewWorkspace person={shown} />;
  if (shown === null || (wantsSignUp && !(shown.role === 'person' && shown.has_proved_email)))
    return <SignIn wantsSignUp={wantsSignUp} />;
  return <SignedIn identity={shown} />;
}

function SignedIn({ identity }: { identity: Identity }) {
  const [address] = useAddress();
  const { next } = useDestination();
  const session = sessionIn(identity, address.workspace);
  if (!session) {
    const isNewcomer = identity.role === 'person' && identity.can_create_workspace && !sessionIn(identity);
    if (!isNewcomer) return <SignIn elsewhere={identity} />;
    return <Navigate to="/sign-up" search={{ workspace: undefined, sandbox: undefined, next }} replace />;
  }

  const workspace = workspaceOf(session);
  const isSandbox = session.role !== 'operator' && (session.environment === 'sandbox' || address.sandbox === 'true');
  const sandbox = isSandbox ? 'true' : undefined;
  if (!address.workspace || address.sandbox !== sandbox)
    return <Navigate to="." search={{ ...address, workspace, sandbox }} replace />;

  const environment = isSandbox ? 'sandbox' : 'production';
  const who = session.role === 'member' ? session.member_id : '';
  return (
    <WorkbenchProvider key={`${workspace} ${environment} ${who}`} session={session} environment={environment}>
      <Shell />
      <Dialogs />
    </WorkbenchProvider>
  );
}
