import type { Socket } from 'node:net';

const LINGER_MS = 5_000;

/**
 * Node calls `destroySoon` after a connection's last reply. With a refused body still arriving, that resets the connection, and
 * the sender loses the reply. So this ends our side, and discards what comes until the sender ends theirs.
 */
export function lingerOnClose(socket: Socket): void {
  socket.destroySoon = () => {
    const timer = setTimeout(() => socket.destroy(), LINGER_MS).unref();
    socket.once('close', () => clearTimeout(timer)).end();
  };
}
