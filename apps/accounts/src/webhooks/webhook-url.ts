import { invalid } from '@ropeline/errors';
import type { Sender } from '@ropeline/events';

const HIDDEN = '***';

/** A login in the URL is for the endpoint alone. A user name with no password is taken for a token. */
export function withoutPassword(address: string): string {
  const url = new URL(address);
  if (!url.username && !url.password) return address;
  url[url.password ? 'password' : 'username'] = HIDDEN;
  return url.href;
}

export function assertUsable(sender: Sender, address: string): void {
  const url = new URL(address);
  if ([url.username, url.password].includes(HIDDEN)) throw invalid('url', `Type the password in place of ${HIDDEN}`);
  if (sender.isSureToRefuse(url))
    throw invalid('url', 'Must not be a private address, unless the operator has allowed its host');
}
