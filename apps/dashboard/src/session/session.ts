import { APIConnectionError, APIError, type ErrorBody, type Key } from '@ropeline/sdk';
import { QueryClient, queryOptions } from '@tanstack/react-query';

export type Environment = Key['environment'];
export type Scope = Key['scopes'][number];

export type Session =
  | { role: 'operator' }
  | { role: 'key'; key_id: string; scopes: Scope[]; environment: Environment; workspace: string; workspace_id: string };

/** Where the server is, with a slash at the end. A proxy may serve it under a path. */
export const BASE_URL = new URL('.', location.href).href;

/** What the address and each request call the session's workspace. */
export function workspaceOf(session: Session): string {
  return session.role === 'key' ? session.workspace_id : 'operator';
}

async function request(method: 'GET' | 'POST' | 'DELETE', secret?: string): Promise<Session> {
  // The server honours the sign-in cookie only beside this header, which another site cannot send with it.
  const headers = { 'X-Ropeline-Environment': 'production', ...(secret && { Authorization: `Bearer ${secret}` }) };
  const response = await fetch(`${BASE_URL}session`, { method, headers }).catch((cause: unknown) => {
    throw new APIConnectionError('The connection failed.', { cause });
  });
  const body = (await response.json().catch(() => ({}))) as Partial<ErrorBody> & { data: Session };
  if (!response.ok) throw new APIError(response.status, response.headers, body);
  return body.data;
}

/** Holds the session alone. A workspace's data has a cache of its own. */
export const sessionQueries = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

/** Null where nobody is signed in. It is asked again whenever the tab is shown, since another tab may have changed it. */
export const SESSION = queryOptions({
  queryKey: ['session'],
  queryFn: () =>
    request('GET').catch((error: unknown) => {
      if (error instanceof APIError && error.status === 401) return null;
      throw error;
    }),
});

export async function signIn(secret: string): Promise<void> {
  sessionQueries.setQueryData(SESSION.queryKey, await request('POST', secret));
}

export async function signOut(): Promise<void> {
  await request('DELETE');
  sessionQueries.setQueryData(SESSION.queryKey, null);
}

/** Why the link that opened this page did not sign in. */
export let linkProblem: Error | undefined;

/** The code is in the fragment, which reaches no server's log, and it leaves the address bar at once. */
export async function spendSignInLink(): Promise<void> {
  const codeInAddress = () => /^#code=(\w+)/.exec(location.hash)?.[1];
  addEventListener('hashchange', () => codeInAddress() && location.reload());
  const code = codeInAddress();
  // The router would add a query that stands before the fragment to its own.
  if (code ?? location.search) history.replaceState(null, '', location.pathname + (code ? '' : location.hash));
  if (code) await signIn(code).catch((error: Error) => (linkProblem = error));
}
