import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { Webhook as Signer } from 'standardwebhooks';

export const SEND_TIMEOUT_SECONDS = 10;

export interface Message {
  event_id: string;
  payload: string;
}

export interface Result {
  response_status: number | null;
  /** Null for a success. */
  error: string | null;
}

/** Posts signed messages. The address is checked as the socket connects, so a name cannot change its answer after the check. */
export class Sender {
  private readonly filtering = {
    'http:': new RequestFilteringHttpAgent({ keepAlive: true }),
    'https:': new RequestFilteringHttpsAgent({ keepAlive: true }),
  };
  private readonly allowedHosts: Set<string>;

  /** @param allowedHosts May be private or loopback. Each is a name or an address, with or without a port. */
  constructor(allowedHosts: readonly string[]) {
    this.allowedHosts = new Set(allowedHosts.map((host) => host.toLowerCase()));
  }

  /** Never rejects, and never follows a redirect. */
  async send(address: string, secret: string, { event_id, payload }: Message): Promise<Result> {
    const timeout = AbortSignal.timeout(SEND_TIMEOUT_SECONDS * 1000);
    try {
      const url = new URL(address);
      const isAllowed = [url.host, url.hostname, url.hostname.replace(/^\[|\]$/g, '')].some((host) =>
        this.allowedHosts.has(host),
      );
      const now = new Date();
      const request = (url.protocol === 'https:' ? https : http).request(url, {
        method: 'POST',
        agent: isAllowed ? undefined : this.filtering[url.protocol as 'http:' | 'https:'],
        signal: timeout,
        headers: {
          'content-type': 'application/json',
          'user-agent': 'Ropeline',
          'webhook-id': event_id,
          'webhook-timestamp': Math.floor(now.getTime() / 1000),
          'webhook-signature': new Signer(secret).sign(event_id, now, payload),
        },
      });
      // The timeout may still strike while the body, which nobody needs, is drained.
      const [response] = (await once(request.on('error', () => undefined).end(payload), 'response')) as [
        IncomingMessage,
      ];
      const status = response.resume().statusCode!;
      return {
        response_status: status,
        error:
          status < 300
            ? null
            : `The endpoint answered ${status}${status < 400 ? ', and redirects are not followed' : ''}.`,
      };
    } catch (error) {
      return {
        response_status: null,
        error: timeout.aborted
          ? `No answer within ${SEND_TIMEOUT_SECONDS} seconds.`
          : describe(error as NodeJS.ErrnoException),
      };
    }
  }
}

/** The library's message names the address, which would tell a workspace what the operator's private names resolve to. */
function describe({ code, message }: NodeJS.ErrnoException): string {
  if (message.includes('is not allowed')) return 'The address is private, and the operator has not allowed its host.';
  return `The connection failed${code ? ` (${code})` : ''}.`;
}
