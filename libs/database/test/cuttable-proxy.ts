import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between a client and a database, as a network does. */
export async function cuttableProxy(databaseUrl) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const links = [];
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) socket.on('error', () => undefined);
    near.pipe(far).pipe(near);
    links.push({ near, far });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  url.port = String(server.address().port);

  return {
    url: url.href,
    /** Open connections carry nothing more, not even their end. New ones work. */
    cut() {
      for (const { near, far } of links) for (const socket of [near, far]) socket.unpipe().resume();
    },
    /** The client learns that its connections are gone, and the database does not. */
    resetClients() {
      for (const { near } of links) near.destroy();
    },
    close() {
      for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
      server.close();
    },
  };
}
