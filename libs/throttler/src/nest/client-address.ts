import { isIP } from 'node:net';

/** Some proxies forward the client's port with its address. */
const ADDRESS_WITH_PORT = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/;

interface Connection {
  remoteAddress?: string;
}

/** Where each kind of request keeps its address. */
export interface Addressed {
  /** Express and Fastify, which heed their trust-proxy setting. */
  ip?: string;
  /** Node's own request. */
  socket?: Connection;
  /** A Socket.IO client. */
  handshake?: { address?: string };
  /** A `ws` client. */
  _socket?: Connection;
  /** A `graphql-ws` context. */
  extra?: { request?: Addressed };
}

/** The client's address without a port, or `unknown` for whatever is not an address. */
export function clientAddress(request: Addressed): string {
  const given = addressOf(request) ?? '';
  const [, ipv6, ipv4] = ADDRESS_WITH_PORT.exec(given) ?? [];
  const address = ipv6 ?? ipv4 ?? given;
  return isIP(address) ? address : 'unknown';
}

function addressOf({ ip, socket, handshake, _socket, extra }: Addressed): string | undefined {
  return ip ?? handshake?.address ?? (socket ?? _socket)?.remoteAddress ?? (extra?.request && addressOf(extra.request));
}
