import { type Key, Ropeline } from '@ropeline/sdk';
import { createContext, use } from 'react';

export type Environment = Key['environment'];
export type Scope = Key['scopes'][number];

export type Session =
  { role: 'operator' } | { role: 'key'; key_id: string; scopes: Scope[]; environment: Environment; workspace: string };

/** The server honours the sign-in cookie only beside this header, which another site cannot send with it. */
const headersFor = (environment: Environment) => ({ 'X-Ropeline-Environment': environment });

/** Gives nothing if nobody is signed in. */
export async function requestSession(method: 'GET' | 'POST' | 'DELETE', secret?: string): Promise<Session | null> {
  const response = await fetch('/session', {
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
    baseURL: location.origin,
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
