import { Agent } from 'node:http';
import supertest, { type Test } from 'supertest';

const agent = new Agent({ keepAlive: true, timeout: 4_000 });

/** supertest, with a server and a key. */
export class ApiClient {
  constructor(
    readonly url: string,
    readonly secret?: string,
  ) {}

  withKey(secret: string | undefined): ApiClient {
    return new ApiClient(this.url, secret);
  }

  /** The same key on another process. */
  at({ url }: { url: string }): ApiClient {
    return new ApiClient(url, this.secret);
  }

  send(method: 'get' | 'post' | 'put' | 'patch' | 'delete' | 'options', path: string, body?: object | string): Test {
    const request = supertest(this.url)[method](path).agent(agent);
    if (this.secret !== undefined) request.set('Authorization', `Bearer ${this.secret}`);
    return body === undefined ? request : request.type('json').send(body);
  }

  get(path: string): Test {
    return this.send('get', path);
  }

  post(path: string, body?: object | string): Test {
    return this.send('post', path, body);
  }

  put(path: string, body?: object | string): Test {
    return this.send('put', path, body);
  }

  patch(path: string, body?: object | string): Test {
    return this.send('patch', path, body);
  }

  delete(path: string): Test {
    return this.send('delete', path);
  }

  upload(path: string, csv: string | Buffer, query: object = {}): Test {
    return this.post(path).query(query).type('text/csv').send(csv);
  }

  /** Every item of a list, by its cursors. */
  async all(path: string, query: object = {}): Promise<unknown[]> {
    const items: unknown[] = [];
    let cursor: string | undefined;
    do {
      const reply = await this.get(path)
        .query({ limit: 100, ...query, cursor })
        .expect(200);
      const { data, pagination } = reply.body as {
        data: unknown[];
        pagination: { has_more: boolean; next_cursor: string };
      };
      items.push(...data);
      cursor = pagination.has_more ? pagination.next_cursor : undefined;
    } while (cursor);
    return items;
  }
}

/** The `data` of a reply that must be a success. */
export async function dataOf(request: Test): Promise<unknown> {
  const { ok, status, text, body } = (await request) as {
    ok: boolean;
    status: number;
    text: string;
    body: { data: unknown };
  };
  if (!ok) throw new Error(`${request.method} ${request.url} gave ${status}: ${text}`);
  return body.data;
}

/** Runs `count` calls at once. */
export function times<T>(count: number, call: (index: number) => PromiseLike<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => call(index)));
}
