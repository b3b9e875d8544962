import { fstatSync } from 'node:fs';
import { type DestinationStream, pino } from 'pino';

const STANDARD_ERROR = 2;

/** Drops lines that cannot be written, so that a failing log never takes the server with it. */
export function logDestination(): DestinationStream {
  // On a full disk, pino's own stream would throw, and then retry for ever at the exit.
  if (fstatSync(STANDARD_ERROR).isFile()) return process.stderr.on('error', () => undefined);

  // A terminal that has hung up gives EIO, which would end the process in mid-shutdown. On EPIPE, pino just stops logging.
  return pino.destination(STANDARD_ERROR).prependListener('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EIO') error.code = 'EPIPE';
  });
}
