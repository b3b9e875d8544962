import { type Key, Ropeline } from '@ropeline/sdk';
import { createContext, use } from 'react';

export type Environment = Key['environment'];
export type Scope = Key['scopes'][number];

export type Session =
  { role: 'operator' } | { role: 'key'; key_id: string; scopes: Scope[]; environment: Environment; workspace: string };

/** Where the server is, with a slash at the end. A proxy may serve it under a path. */
export const BASE_URL = new URL('.', location.href).href;

/** The server honours the sign-in cookie only beside this header, which another site cannot send with it. */
const headersFor = (environment: Environment) => ({ 'X-Ropeline-Environment': environment });

/** Gives nothing if nobody is signed in. */
export async function requestSession(method: 'GET' | 'POST' | 'DELETE', secret?: string): Promise<Session | null> {
  const response = await fetch(`${BASE_URL}session`, {
    method,
    headers: { ...headersFor('production'), ...(secret && { Authorization: `Bearer ${secret}` }) },
  });
  const { data, message } = (await response.json()) as { data: Session; message: string };
  if (method === 'GET' && response.status === 401) return null;
  if (!response.ok) throw new Error(message);
  return method === 'DELETE' ? null : data;
}

/** Someone is watching, so a call fails soon and is never held back. */
export function clientFor(environment: Environment): Ropeline {
  return new Ropeline({
    apiKey: null,
    baseURL: BASE_URL,
    headers: headersFor(environment),
    pacing: false,
    maxRetryDelay: 2_000,
  });
}

interface Workbench {
  api: Ropeline;
  session: Session;
  environment: Environment;
}

export const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench & { can: (scope: Scope) => boolean } {
  const workbench = use(WorkbenchContext)!;
  return { ...workbench, can: (scope) => workbench.session.role === 'key' && workbench.session.scopes.includes(scope) };
}
