import type { OutgoingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParamDecorator, Injectable } from '@nestjs/common';
import { NamedLocks } from '@ropeline/database';
import { ApiError, invalid } from '@ropeline/errors';
import { addHook, type EndpointSpec, type RoutePlugin } from '@ropeline/platform';
import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { fileTooLarge, MAX_FILE_BYTES, SpooledFile } from './spooled-file';

const DOCUMENTED_TYPES = ['text/csv', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'];
/** Windows labels a .csv file as Excel's, and some tools do not label it at all. The bytes tell which kind a file is. */
const FILE_TYPES = [
  ...DOCUMENTED_TYPES,
  'text/plain',
  'text/tab-separated-values',
  'application/csv',
  'application/vnd.ms-excel',
  'application/octet-stream',
];
const CHARSET = /;\s*charset="?([^\s";]+)/i;
const LONGEST_WAIT_MS = 20_000;
const TURN_POLL_MS = 100;
const HEARTBEAT_MS = 2_000;

export interface Upload {
  file: SpooledFile;
  /** Of its `Content-Type`. */
  charset: string | undefined;
  /** Tells the caller how much of it has been imported, from 0 to 1. */
  reportProgress: (share: number) => void;
}

/** Gives a route its file: one at a time for a workspace, taken before any of it is stored, and cleared away afterwards. */
@Injectable()
export class FileUploads implements RoutePlugin {
  private readonly files = new WeakMap<FastifyRequest, SpooledFile>();
  private readonly turns = new WeakMap<FastifyRequest, () => Promise<void>>();

  constructor(private readonly locks: NamedLocks) {}

  applyTo(route: RouteOptions): void {
    addHook(route, 'preParsing', (request, _reply, payload, done) => {
      if (Number(request.headers['content-length']) > MAX_FILE_BYTES) throw fileTooLarge();
      const [type = ''] = (request.headers['content-type'] ?? '').split(';', 1);
      if (!FILE_TYPES.includes(type.trim().toLowerCase())) {
        throw new ApiError('UNSUPPORTED_MEDIA_TYPE', 'An import takes a CSV file or an Excel workbook as its body.', {
          suggestion: 'Send the file itself, with "Content-Type: text/csv".',
        });
      }
      this.takeTurn(request).then(() => done(null, payload), done);
    });

    addHook(route, 'onSend', (request, reply, payload, done) => {
      const cleared = [this.turns.get(request)?.(), this.files.get(request)?.[Symbol.asyncDispose]()];
      this.turns.delete(request);
      void Promise.allSettled(cleared.filter((each) => each !== undefined)).then(() => {
        // Once the heartbeat has said 200, only the body can tell of a failure.
        if (reply.raw.headersSent) reply.raw.end(payload);
        else done(null, payload);
      });
    });
  }

  async readBody(request: FastifyRequest): Promise<SpooledFile> {
    const file = await SpooledFile.create();
    this.files.set(request, file);
    request.rawBody = await file.receive(request.raw);
    return file;
  }

  private async takeTurn(request: FastifyRequest): Promise<void> {
    for (let waited = 0; waited <= LONGEST_WAIT_MS && !request.socket.destroyed; waited += TURN_POLL_MS) {
      const release = await this.locks.tryLock(`import ${request.caller?.workspace}`);
      if (release) return void this.turns.set(request, release);
      await sleep(TURN_POLL_MS);
    }
    throw new ApiError('IMPORT_IN_PROGRESS', 'Another import is running in this workspace.');
  }
}

/** For an endpoint's `upload`. Its module must import `TransferModule`. */
export const FILE_UPLOAD: EndpointSpec['upload'] = {
  types: DOCUMENTED_TYPES,
  plugin: FileUploads,
  errors: ['IMPORT_IN_PROGRESS'],
};

export const UploadedContacts = createParamDecorator((_, context): Upload => {
  const reply = context.switchToHttp().getResponse<FastifyReply>();
  const file = reply.request.body;
  if (!(file instanceof SpooledFile)) throw invalid('', 'The file is empty');
  const charset = CHARSET.exec(reply.request.headers['content-type'] ?? '')?.[1];
  return { file, charset, reportProgress: heartbeat(reply) };
});

/**
 * Proxies and clients give up on a long silence. So an import that runs long begins its reply, and sends white space ahead of
 * the JSON: a space for each percent that is done, and a line break for each beat.
 */
function heartbeat(reply: FastifyReply): (share: number) => void {
  let lastBeatAt = performance.now();
  let percentSent = 0;
  return (share) => {
    if (performance.now() - lastBeatAt < HEARTBEAT_MS / (reply.raw.headersSent ? 8 : 1)) return;
    lastBeatAt = performance.now();
    if (!reply.raw.headersSent) {
      reply.type('application/json; charset=utf-8').header('x-accel-buffering', 'no');
      reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
    }
    const percent = Math.max(percentSent, Math.floor(share * 100));
    reply.raw.write(`${' '.repeat(percent - percentSent)}\n`);
    percentSent = percent;
  };
}
