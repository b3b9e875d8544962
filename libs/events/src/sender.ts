import { createHmac } from 'node:crypto';
import http, { type ClientRequest, type IncomingMessage } from 'node:http';
import https from 'node:https';
import ipaddr from 'ipaddr.js';
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from 'request-filtering-agent';

export const SEND_TIMEOUT_SECONDS = 10;
const TIMED_OUT = `No answer within ${SEND_TIMEOUT_SECONDS} seconds.`;
const BODY_WAIT_MS = 1_000;
const MAX_BODY_BYTES = 64 * 1024;
const LONGEST_PAUSE_SECONDS = 3_600;
/** The timeout closes a connection that is idle, which a receiver may never do. */
const KEEP_ALIVE = { keepAlive: true, timeout: 5_000 };

export interface Message {
  event_id: string;
  payload: string;
}

export interface Result {
  response_status: number | null;
  /** Null for a success. */
  error: string | null;
  /** For how many seconds the endpoint asked to be left alone. */
  pause?: number;
}

/** Posts signed messages. The address is checked as the socket connects, so a name cannot change its answer after the check. */
export class Sender {
  private readonly filtering = {
    'http:': new RequestFilteringHttpAgent(KEEP_ALIVE),
    'https:': new RequestFilteringHttpsAgent(KEEP_ALIVE),
  };
  private readonly allowedHosts: Set<string>;

  /** @param allowedHosts May be private or loopback. Each is a name or an address, with or without a port. */
  constructor(allowedHosts: readonly string[]) {
    this.allowedHosts = new Set(allowedHosts.map((host) => host.toLowerCase()));
  }

  /** What can be told without asking DNS, whose answers would show the operator's private names, and may change. */
  isSureToRefuse(url: URL): boolean {
    if (this.allows(url)) return false;
    const host = bareHostOf(url);
    return ipaddr.isValid(host) ? ipaddr.parse(host).range() !== 'unicast' : /(?:^|\.)localhost\.?$/.test(host);
  }

  /** Never rejects, and never follows a redirect. */
  async send(address: string, secrets: readonly string[], { event_id, payload }: Message): Promise<Result> {
    try {
      const url = new URL(address);
      const timestamp = Math.floor(Date.now() / 1000);
      const request = (url.protocol === 'https:' ? https : http).request(url, {
        method: 'POST',
        agent: this.allows(url) ? undefined : this.filtering[url.protocol as 'http:' | 'https:'],
        headers: {
          'content-type': 'application/json',
          'user-agent': 'Ropeline',
          'webhook-id': event_id,
          'webhook-timestamp': timestamp,
          'webhook-signature': secrets.map((secret) => sign(`${event_id}.${timestamp}.${payload}`, secret)).join(' '),
        },
      });
      const { statusCode: status = 0, headers } = await exchange(request, payload);
      if (status >= 200 && status < 300) return { response_status: status, error: null };
      return {
        response_status: status,
        error: `The endpoint answered ${status}${status >= 300 && status < 400 ? ', and redirects are not followed' : ''}.`,
        pause: status === 429 || status === 503 ? pauseOf(headers['retry-after']) : undefined,
      };
    } catch (error) {
      return { response_status: null, error: describe(error as NodeJS.ErrnoException) };
    }
  }

  private allows(url: URL): boolean {
    return [url.host, url.hostname, bareHostOf(url)].some((host) => this.allowedHosts.has(host));
  }
}

/** As Standard Webhooks has it. Its own library hashes in JavaScript, which takes several times as long. */
function sign(content: string, secret: string): string {
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  return `v1,${createHmac('sha256', key).update(content).digest('base64')}`;
}

function bareHostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

/**
 * Settles only once the connection is free or closed, so that a queue holds no more of them than it has jobs running. Nobody
 * needs the answer's body. A short one is read, to keep the connection for the next message.
 */
function exchange(request: ClientRequest, payload: string): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    let answer: IncomingMessage | undefined;
    let failure = new Error('Closed without an answer');
    let timer = setTimeout(() => request.destroy(new Error(TIMED_OUT)), SEND_TIMEOUT_SECONDS * 1000);
    request
      .on('error', (error) => (failure = error))
      .on('upgrade', (response, socket) => {
        answer = response;
        socket.destroy();
      })
      .on('response', (response) => {
        answer = response;
        let bytes = 0;
        response.on('data', ({ length }: Buffer) => (bytes += length) > MAX_BODY_BYTES && request.destroy());
        clearTimeout(timer);
        timer = setTimeout(() => request.destroy(), BODY_WAIT_MS);
        // What follows a 101 is no longer HTTP.
        if (response.statusCode === 101) request.destroy();
      })
      .on('close', () => {
        clearTimeout(timer);
        if (answer) resolve(answer);
        else reject(failure);
      })
      .end(payload);
  });
}

/** `Retry-After` is seconds, or a date. */
function pauseOf(retryAfter = ''): number | undefined {
  const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return seconds > 0 ? Math.min(Math.ceil(seconds), LONGEST_PAUSE_SECONDS) : undefined;
}

/** The library's message names the address, which would tell a workspace what the operator's private names resolve to. */
function describe({ code, message }: NodeJS.ErrnoException): string {
  if (message === TIMED_OUT) return message;
  if (message.includes('is not allowed')) return 'The address is private, and the operator has not allowed its host.';
  return `The connection failed${code ? ` (${code})` : ''}.`;
}
