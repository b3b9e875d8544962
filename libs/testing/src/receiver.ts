import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  headers: IncomingHttpHeaders;
  body: string;
  event: { id: string; type: string; data: Record<string, unknown> };
}

/** An endpoint for webhooks, on loopback. */
export class Receiver {
  readonly received: Received[] = [];
  answer: (response: ServerResponse) => unknown = (response) => response.end();

  private readonly server = createServer((request, response) => {
    text(request).then(
      (body) => {
        this.received.push({ headers: request.headers, body, event: JSON.parse(body) as Received['event'] });
        this.answer(response);
      },
      () => response.destroy(),
    );
  });

  static async start(): Promise<Receiver> {
    const receiver = new Receiver();
    await once(receiver.server.listen(0, '127.0.0.1').unref(), 'listening');
    return receiver;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/hook`;
  }

  get events(): Received['event'][] {
    return this.received.map(({ event }) => event);
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
