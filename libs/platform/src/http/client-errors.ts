
import { type ServerResponse, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { fewRandomBytes } from '@ropeline/database';
import { ApiError, invalid } from '@ropeline/errors';
import type { FastifyReply, FastifyRequest } from 'fastify';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];

export function newRequestId(): string {
  return `req_${fewRandomBytes(16).toString('hex')}`;
}

/** Answers, in the one error format, what Node could not read as a request at all. */
export function answerClientError({ code }: { code?: string }, socket: Socket): void {
  if (code !== 'ECONNRESET' && socket.writable) {
    const requestId = newRequestId();
    const error = errorFor(code);
    const body = JSON.stringify(error.toBody(requestId));
    const { status } = error.kind;
    const head = [
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
      'content-type: application/json; charset=utf-8',
      `content-length: ${Buffer.byteLength(body)}`,
      `x-request-id: ${requestId}`,
      'connection: close',
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  }
  socket.destroy();
}

/** For a socket that has been silent a while. That is the client's fault only if it owes us a body, or is not reading ours. */
export function endIfStalled(this: ServerResponse, socket: Socket): void {
  if (!this.req.complete && !this.headersSent) answerClientError({ code: 'ERR_HTTP_REQUEST_TIMEOUT' }, socket);
  else if (socket.writableLength > 0) socket.destroy();
}

/** For a request that matches no route. */
export function refuseWrongMethod({ server, method, url }: FastifyRequest, reply: FastifyReply): void {
  // Fastify's types leave out the null that it gives for no route.
  const allowed = METHODS.filter((each) => server.findRoute({ method: each, url }) as object | null).join(', ');
  if (!allowed) return;
  reply.header('allow', allowed);
  throw new ApiError('METHOD_NOT_ALLOWED', `This path takes ${allowed}, and not ${method}.`);
}

function errorFor(code: string | undefined): ApiError {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return new ApiError('REQUEST_TIMEOUT', 'The request did not arrive whole in time.');
  if (code === 'HPE_HEADER_OVERFLOW') return new ApiError('HEADERS_TOO_LARGE', 'The URL and headers are over 16 KB.');
  return invalid('', 'The request is not valid HTTP');
}
