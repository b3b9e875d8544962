import { createStore } from '@mantine/store';
import { signIn } from './session';

/** Of the link that opened this page: its token while that waits for a click, or why it did not sign in. */
export const link = createStore<{ token?: string; problem?: Error }>({});

export async function spendLink(token: string): Promise<void> {
  link.setState(
    await signIn(token).then(
      () => ({}),
      (problem: Error) => ({ problem }),
    ),
  );
}

/** The token is in the fragment, which reaches no server's log, and it leaves the address bar at once. */
export async function takeLinkFromAddress(): Promise<void> {
  const read = () => /^#code=(\w+)(?:&(workspace=\w+))?(?:&next=(\w+))?/.exec(location.hash) ?? [];
  addEventListener('hashchange', () => read().length > 0 && location.reload());
  const [, token, workspace, next = ''] = read();
  const fragment = token ? `#/${next}${workspace ? `?${workspace}` : ''}` : location.hash;
  // The router would add a query that stands before the fragment to its own.
  if (token ?? location.search) history.replaceState(null, '', location.pathname + fragment);

  // The other kinds come by mail or chat, where a scanner may open them and run this script.
  if (token?.startsWith('link_')) await spendLink(token);
  else link.setState({ token });
}
