import { randomUUID } from 'node:crypto';
import type { Test } from 'supertest';
import { ApiClient, dataOf } from './api-client';

const OWN_PAGE = { 'X-Ropeline-Environment': 'production' };

/** Calls as the dashboard's page does: with its headers, and its cookie once it has one. */
export class SessionClient extends ApiClient {
  constructor(
    url: string,
    private readonly headers: Record<string, string> = OWN_PAGE,
  ) {
    super(url);
  }

  /** @param secret A key, a token, or a link into the dashboard. */
  static signIn({ url }: { url: string }, secret: string): Promise<SessionClient> {
    const page = new SessionClient(url);
    return page.signedInBy(page.post('/session').auth(tokenIn(secret), { type: 'bearer' }));
  }

  /** Invites someone to a workspace on a server without mail, and signs in with their link. */
  static async join(inviter: ApiClient, role: string, email = `${randomUUID()}@example.com`) {
    const invited = await dataOf(inviter.post('/v1/members', { email, role }));
    const { id, invite_url } = invited as { id: string; invite_url: string };
    return Object.assign(await SessionClient.signIn(inviter, invite_url), { id, email });
  }

  async signedInBy(request: Test): Promise<SessionClient> {
    const reply = await request.expect(200);
    return this.with({ Cookie: reply.get('Set-Cookie')![0]!.split(';')[0]! });
  }

  with(headers: Record<string, string>): SessionClient {
    return new SessionClient(this.url, { ...this.headers, ...headers });
  }

  override at({ url }: { url: string }): SessionClient {
    return new SessionClient(url, this.headers);
  }

  override send(...request: Parameters<ApiClient['send']>): Test {
    return super.send(...request).set(this.headers);
  }
}

/** The token of a link into the dashboard. */
export function tokenIn(link: string): string {
  return /#code=(\w+)/.exec(link)?.[1] ?? link;
}
