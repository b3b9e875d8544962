import { closeSync } from 'node:fs';
import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { type INestApplication, Logger } from '@nestjs/common';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A terminal and a parent process may each pass the same signal on. One that comes later than this is meant. */
const ECHO_MS = 2_000;
/** Time to read the connections that the kernel has already accepted, which closing the port would reset. */
const BACKLOG_DRAIN_MS = 100;
const REQUESTS_DEADLINE_MS = 15_000;
/** Compose kills after 30 seconds. */
const EXIT_DEADLINE_MS = 25_000;

/** Resolves on the first signal to stop. */
export function stopSignal(): Promise<void> {
  // As it exits, Node restores a terminal that is still open, and aborts if that has hung up.
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  process.once('SIGHUP', () => process.on('exit', () => terminals.forEach((descriptor) => closeSync(descriptor))));
  return new Promise(onStopSignal);
}

/** The handler stays on, since without one a repeated signal would end the process on the spot. */
function onStopSignal(handler: () => void): void {
  for (const signal of STOP_SIGNALS) process.on(signal, handler);
}

/** Lets the requests in flight finish, up to a deadline, and then runs the hooks that save what is in memory. */
export async function shutDown(nest: INestApplication): Promise<void> {
  const logger = new Logger('Server');
  logger.log('Stopping');
  const cutOff = (when: string) => {
    logger.warn(`Closing all connections ${when}.`);
    (nest.getHttpServer() as Server).closeAllConnections();
  };
  setTimeout(() => onStopSignal(() => cutOff('on a later signal')), ECHO_MS);
  setTimeout(() => cutOff('at the deadline'), REQUESTS_DEADLINE_MS);
  // It also covers closing the database, which comes after this function.
  setTimeout(() => {
    logger.error(`Not stopped after ${EXIT_DEADLINE_MS / 1000} seconds. The latest usage may not have been saved.`);
    process.exit(1);
  }, EXIT_DEADLINE_MS);

  await sleep(BACKLOG_DRAIN_MS);
  await nest.close();
}
