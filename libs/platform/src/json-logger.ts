import type { LoggerService } from '@nestjs/common';
import { type Level, type Logger, pino } from 'pino';
import type { Config } from './config';

/** Nest tells of every module and route as it starts. */
const NEST_START_UP = new Set(['NestFactory', 'InstanceLoader', 'RoutesResolver', 'RouterExplorer', 'NestApplication']);

/** JSON lines on standard error. Standard output is for people, and is where the first start shows its secrets. */
export class JsonLogger implements LoggerService {
  private readonly pino: Logger;

  constructor(level: Config['LOG_LEVEL']) {
    const formatters = { level: (label: string) => ({ level: label }) };
    // A terminal that has hung up gives EIO, which would end the process in mid-shutdown. On EPIPE, pino just stops logging.
    const destination = pino.destination(2).prependListener('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EIO') error.code = 'EPIPE';
    });
    this.pino = pino({ level, formatters, timestamp: pino.stdTimeFunctions.isoTime }, destination);
  }

  log(message: unknown, context?: string): void {
    this.write(NEST_START_UP.has(context ?? '') ? 'debug' : 'info', message, context);
  }

  debug(message: unknown, context?: string): void {
    this.write('debug', message, context);
  }

  warn(message: unknown, context?: string): void {
    this.write('warn', message, context);
  }

  error(message: unknown, _stack?: string, context?: string): void {
    // An error's other properties may hold what a request sent.
    this.write('error', message instanceof Error ? { msg: message.message, stack: message.stack } : message, context);
  }

  private write(level: Level, message: unknown, context: string | undefined): void {
    this.pino[level]({ context, ...(typeof message === 'object' ? message : { msg: message }) });
  }
}
