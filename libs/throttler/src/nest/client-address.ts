import { isIP } from 'node:net';

/** Some proxies forward the client's port with its address. */
const ADDRESS_WITH_PORT = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/;

/** `request.ip` without a port, or `unknown` for whatever is not an address. */
export function clientAddress({ ip = '' }: { ip?: string }): string {
  const [, ipv6, ipv4] = ADDRESS_WITH_PORT.exec(ip) ?? [];
  const address = ipv6 ?? ipv4 ?? ip;
  return isIP(address) ? address : 'unknown';
}
