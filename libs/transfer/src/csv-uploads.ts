import type { OutgoingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParamDecorator, Injectable } from '@nestjs/common';
import { NamedLocks } from '@ropeline/database';
import { ApiError, invalid } from '@ropeline/errors';
import { addHook, type EndpointSpec, type RoutePlugin } from '@ropeline/platform';
import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { Upload } from './import-file';
import { fileTooLarge, MAX_FILE_BYTES, SpooledFile } from './spooled-file';

/** Windows labels a .csv file as Excel's, and some tools do not label it at all. */
const FILE_TYPE =
  /^(?:text\/(?:csv|plain|tab-separated-values)|application\/(?:csv|vnd\.ms-excel|octet-stream))\s*(?:;|$)/i;
const LONGEST_WAIT_MS = 20_000;
const TURN_POLL_MS = 100;
const HEARTBEAT_MS = 2_000;

/** Gives a route its file: one at a time for a workspace, taken before any of it is stored, and cleared away afterwards. */
@Injectable()
export class CsvUploads implements RoutePlugin {
  private readonly turns = new WeakMap<FastifyRequest, () => Promise<void>>();

  constructor(private readonly locks: NamedLocks) {}

  applyTo(route: RouteOptions): void {
    addHook(route, 'preParsing', (request, _reply, payload, done) => {
      if (Number(request.headers['content-length']) > MAX_FILE_BYTES) throw fileTooLarge();
      if (!FILE_TYPE.test(request.headers['content-type'] ?? '')) {
        throw new ApiError(
          'UNSUPPORTED_MEDIA_TYPE',
          'An import takes a CSV file as its body. An Excel workbook (.xlsx) must be saved as CSV first.',
          {
            suggestion: 'Send the file itself, with "Content-Type: text/csv".',
          },
        );
      }
      this.takeTurn(request).then(() => done(null, payload), done);
    });

    addHook(route, 'onSend', (request, reply, payload, done) => {
      const cleared = [
        this.turns.get(request)?.(),
        request.body instanceof SpooledFile ? request.body.close() : undefined,
      ];
      this.turns.delete(request);
      void Promise.allSettled(cleared.filter((each) => each !== undefined)).then(() => {
        // Once the heartbeat has said 200, only the body can tell of a failure.
        if (reply.raw.headersSent) reply.raw.end(payload);
        else done(null, payload);
      });
    });
  }

  async readBody(request: FastifyRequest): Promise<SpooledFile> {
    const file = await SpooledFile.from(request.raw);
    request.rawBody = file.digest;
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

/** For an endpoint's `upload`. Its module must provide `CsvUploads`. */
export const CSV_UPLOAD: EndpointSpec['upload'] = {
  type: 'text/csv',
  plugin: CsvUploads,
  errors: ['IMPORT_IN_PROGRESS'],
};

export const UploadedCsv = createParamDecorator((_, context): Upload => {
  const reply = context.switchToHttp().getResponse<FastifyReply>();
  const file = reply.request.body;
  if (!(file instanceof SpooledFile)) throw invalid('', 'The file is empty');
  return { file, reportProgress: heartbeat(reply) };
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
    const percent = Math.floor(share * 100);
    reply.raw.write(`${' '.repeat(percent - percentSent)}\n`);
    percentSent = percent;
  };
}
