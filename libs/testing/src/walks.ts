/// <reference types="jest" />
import type { Response, Test } from 'supertest';
import { type ApiClient, dataOf } from './api-client';
import { eventually } from './child';
import { exampleOf } from './examples';
import type { InstallationOptions, Mode, Server } from './installation';
import { type Operation, OPERATIONS } from './openapi';
import { type Running, useServer } from './suites';

const WORKSPACES = '/v1/admin/workspaces';

/** Each part of a path that comes before an id. A webhook comes first, so that the other records give it deliveries. */
const COLLECTIONS = new Set([
  '/v1/webhooks',
  ...OPERATIONS.flatMap(({ path }) => Array.from(path.matchAll(/\/\{/g), ({ index }) => path.slice(0, index))),
]);

/** Collections whose records are made by a POST to another path. */
const MADE_AT: Partial<Record<string, string>> = {
  '/v1/admin/requests': '/v1/requests',
  '/v1/imports': '/v1/leads/import',
  '/v1/waitlist': '/v1/waitlists',
  '/v1/waitlist/{key}/subscribers': '/v1/waitlist/{key}/sign-up',
};

/** A workspace with one of everything that a path can name, and the means to make a valid call to any operation. */
export class FurnishedWorkspace {
  /** By the path of the collection, such as `/v1/leads`. */
  readonly ids: Record<string, string>;

  private constructor(
    private readonly server: Server,
    readonly api: ApiClient & { id: string },
    private readonly plan: string,
  ) {
    this.ids = { [WORKSPACES]: api.id };
  }

  static async on(server: Server): Promise<FurnishedWorkspace> {
    const api = await server.workspace();
    const { plan } = (await dataOf(api.get('/v1/status'))) as { plan: string };
    const workspace = new FurnishedWorkspace(server, api, plan);
    // The list of failed requests needs one.
    await api.get('/v1/keys/key_none').expect(404);
    for (const collection of COLLECTIONS) workspace.ids[collection] ??= await workspace.idIn(collection);
    return workspace;
  }

  /** For a field that names the plan or a record, as `waitlist` and `lead_id` do. */
  readonly known = (name: string): string | undefined =>
    name === 'plan' ? this.plan : this.ids[`/v1/${name.replace(/_id$/, '').replaceAll('_', '-')}s`];

  pathOf({ path }: Operation): string {
    return path.replace(/\/\{\w+\}/g, (_, index: number) => `/${this.ids[path.slice(0, index)]}`);
  }

  clientFor({ access }: Operation): ApiClient {
    return access === 'operator' ? this.server.operator : this.api;
  }

  /** Gives a function that sends the same valid request each time: as its owner, or as another client. */
  validCall(operation: Operation): (client?: ApiClient) => Test {
    const { 'application/json': json, 'text/csv': csv } = operation.requestBody?.content ?? {};
    const body = json
      ? JSON.stringify(exampleOf(json.schema, '', this.known))
      : csv && `email\n${exampleOf({ format: 'email' }) as string}\n`;
    const query = operation.parameters
      .filter((parameter) => parameter.in === 'query' && parameter.required)
      .map(({ name, schema = {} }) => [name, exampleOf(schema, name, this.known)] as const);
    return (client) => this.send(operation, this.pathOf(operation), body, client).query(Object.fromEntries(query));
  }

  /** @param body JSON or CSV, whichever the operation takes. */
  send(operation: Operation, url: string, body?: string, client = this.clientFor(operation)): Test {
    if (operation.requestBody?.content['text/csv']) return client.upload(url, body ?? '');
    const request = client.send(operation.method, url, body);
    if (operation.id !== 'admin.token.reset') return request;
    return request.expect(({ ok, body }: Response) => {
      if (ok) adoptToken(this.server, (body as { data: { token: string } }).data.token);
    });
  }

  private async idIn(collection: string): Promise<string> {
    const source = MADE_AT[collection] ?? collection;
    if (this.ids[source]) return this.ids[source];
    if (source !== collection && COLLECTIONS.has(source)) return this.idIn(source);

    const at = (method: string) => OPERATIONS.find((each) => each.method === method && each.path === source);
    const [create, list] = [at('post'), at('get')];
    const firstListed = async () => {
      const [record] = (await dataOf(this.validCall(list!)())) as unknown[];
      if (!record) throw new Error(`${source} has no POST, and lists nothing. Add it to MADE_AT.`);
      return record;
    };
    if (!create && !list) throw new Error(`${source} has neither a POST nor a GET. Add it to MADE_AT.`);
    const record = (await (create ? dataOf(this.validCall(create)()) : eventually(firstListed))) as Record<
      string,
      string
    >;

    const { path } = OPERATIONS.find((each) => each.path.startsWith(`${collection}/{`))!;
    const [parameter] = /\w+/.exec(path.slice(collection.length))!;
    return record[parameter] ?? record.id!;
  }
}

/** `useServer`, with an operator's token that the server made. Only such a token can be reset, so every operation can succeed. */
export function useServerWithOwnToken(mode: Mode, options: InstallationOptions = {}): Running {
  const running = useServer(mode, {
    ...options,
    // Read at the start, by when a stand-in has added its address.
    get env() {
      return { ...options.env, ROPELINE_ADMIN_TOKEN: undefined };
    },
  });
  beforeAll(async () => {
    const [, token] = await running.server.process.printed(/token \(shown only this once\): (\S+)\n/);
    adoptToken(running.server, token!);
  });
  return running;
}

function adoptToken(server: Server, token: string): void {
  Object.assign(server, { operator: server.operator.withKey(token) });
}
