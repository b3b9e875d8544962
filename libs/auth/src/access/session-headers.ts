import type { IncomingHttpHeaders } from 'node:http';
import { parseCookie } from 'cookie';

export const SESSION_COOKIE = 'ropeline_session';

/** Names the environment to use. Another site can send it only after a preflight, and then never with cookies. */
export const ENVIRONMENT_HEADER = 'x-ropeline-environment';

/**
 * Names the workspace that a tab shows, or `operator`. For a person with several it chooses one. Tabs share the cookie, and
 * another may have signed in elsewhere.
 */
export const WORKSPACE_HEADER = 'x-ropeline-workspace';

export function isFromOwnPage(headers: IncomingHttpHeaders): boolean {
  return headers[ENVIRONMENT_HEADER] !== undefined && (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
}

/** The cookie counts only on a request that the dashboard's own page made. */
export function sessionTokenOf(headers: IncomingHttpHeaders): string | undefined {
  return isFromOwnPage(headers) && headers.cookie ? parseCookie(headers.cookie)[SESSION_COOKIE] : undefined;
}
