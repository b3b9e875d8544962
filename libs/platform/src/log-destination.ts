import { fstatSync } from 'node:fs';
import { type DestinationStream, pino } from 'pino';

const STANDARD_ERROR = 2;

/** If it is a file whose disk is full, lines are dropped. Pino's own stream would throw, and then retry for ever at the exit. */
export function logDestination(): DestinationStream {
  return fstatSync(STANDARD_ERROR).isFile()
    ? process.stderr.on('error', () => undefined)
    : pino.destination(STANDARD_ERROR);
}
