import { APIConnectionError, APIError, type ErrorBody, type Key, type Member } from '@ropeline/sdk';
import { QueryClient, queryOptions } from '@tanstack/react-query';

export type Environment = Key['environment'];
export type Scope = Key['scopes'][number];

interface Place {
  scopes: Scope[];
  workspace: string;
  workspace_id: string;
}

export interface Membership extends Place {
  member_id: string;
  member_role: Member['role'];
  has_joined: boolean;
}

export interface Person {
  role: 'person';
  email: string;
  has_proved_email: boolean;
  can_create_workspace: boolean;
  memberships: Membership[];
}

type Operator = { role: 'operator' };
type KeyHolder = Place & { role: 'key'; key_id: string; environment: Environment };

/** Whom the browser is signed in as. */
export type Identity = Operator | KeyHolder | Person;

/** Who they are in the workspace that one tab shows. */
export type Session =
  Operator | KeyHolder | (Membership & { role: 'member'; environment: Environment; person: Person });

/** Where the server is, with a slash at the end. A proxy may serve it under a path. */
export const BASE_URL = new URL('.', location.href).href;

/** What the address and each request call the session's workspace. */
export function workspaceOf(session: Session): string {
  return session.role === 'operator' ? 'operator' : session.workspace_id;
}

/** @param workspace Default: their first. */
export function sessionIn(identity: Identity, workspace?: string): Session | undefined {
  const all: Session[] =
    identity.role === 'person'
      ? identity.memberships.map((each) => ({ ...each, role: 'member', environment: 'production', person: identity }))
      : [identity];
  return all.find((session) => !workspace || workspaceOf(session) === workspace);
}

/** Calls one of the routes under `/session`, which are not in the SDK. */
export async function callSession<Data>(
  method: 'GET' | 'POST' | 'DELETE',
  path: string,
  { secret, json }: { secret?: string; json?: object } = {},
): Promise<Data> {
  const headers = {
    // The server honours the sign-in cookie only beside this header, which another site cannot send with it.
    'X-Ropeline-Environment': 'production',
    ...(secret && { Authorization: `Bearer ${secret}` }),
    ...(json && { 'Content-Type': 'application/json' }),
  };
  const request = { method, headers, body: json && JSON.stringify(json) };
  const response = await fetch(`${BASE_URL}session${path}`, request).catch((cause: unknown) => {
    throw new APIConnectionError('The connection failed.', { cause });
  });
  const body = (await response.json().catch(() => ({}))) as Partial<ErrorBody> & { data: Data };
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
    callSession<Identity>('GET', '').catch((error: unknown) => {
      if (error instanceof APIError && error.status === 401) return null;
      throw error;
    }),
});

export const SIGN_IN_OPTIONS = queryOptions({
  queryKey: ['options'],
  queryFn: () => callSession<{ has_mail: boolean; is_sign_up_open: boolean }>('GET', '/options'),
  staleTime: Infinity,
});

export function refreshSession(): Promise<void> {
  return sessionQueries.invalidateQueries({ queryKey: SESSION.queryKey });
}

/** @param proof A key, the operator's token or a link's token; or a mailed code, with the challenge that asked for it. */
export async function signIn(proof: string | { challenge: string; code: string }): Promise<void> {
  const identity = await callSession<Identity>(
    'POST',
    '',
    typeof proof === 'string' ? { secret: proof } : { json: proof },
  );
  // An answer to an earlier question would undo it.
  await sessionQueries.cancelQueries({ queryKey: SESSION.queryKey });
  sessionQueries.setQueryData(SESSION.queryKey, identity);
}

/** Loads the page afresh, so that whoever signs in next inherits neither the address's workspace nor anything in memory. */
export async function signOut(): Promise<void> {
  await callSession('DELETE', '');
  location.replace(location.pathname);
}
