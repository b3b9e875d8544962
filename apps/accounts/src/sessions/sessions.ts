import { Injectable } from '@nestjs/common';
import { Memberships, personOf, SESSION_COOKIE, SESSION_SECONDS, SignIns, type Subject } from '@ropeline/auth';
import { ApiError } from '@ropeline/errors';
import { PublicUrl } from '@ropeline/platform';
import { clientAddress } from '@ropeline/throttler';
import { stringifySetCookie } from 'cookie';
import type { FastifyReply } from 'fastify';
import { SignUp } from './sign-up';

const MAX_USER_AGENT_LENGTH = 300;

export function notSignedIn(): ApiError {
  return new ApiError('INVALID_API_KEY', 'That key, token or link is unknown, expired or revoked. A link works once.');
}

export function success(data: object): object {
  return { success: true, data };
}

/** A browser's session: its cookie, and what the dashboard is told of it. */
@Injectable()
export class Sessions {
  constructor(
    private readonly signIns: SignIns,
    private readonly memberships: Memberships,
    private readonly signUp: SignUp,
    private readonly publicUrl: PublicUrl,
  ) {}

  async open(reply: FastifyReply, subject: Subject | undefined): Promise<object> {
    const { request } = reply;
    const description = await this.describe(subject);
    const token = await this.signIns.open(subject!, {
      user_agent: request.headers['user-agent']?.slice(0, MAX_USER_AGENT_LENGTH) ?? null,
      address: clientAddress(request),
    });
    this.setCookie(reply, token, SESSION_SECONDS);
    return description;
  }

  async close(reply: FastifyReply): Promise<void> {
    const { signIn } = reply.request;
    if (signIn) await this.signIns.close([signIn]);
    this.setCookie(reply, '', 0);
  }

  async describe(subject: Subject | undefined): Promise<object> {
    const person = subject && personOf(subject);
    if (person) {
      const memberships = await this.memberships.list(person);
      return {
        role: 'person',
        email: person.email,
        has_proved_email: person.member_id === null,
        can_create_workspace: this.signUp.isOpenTo(person),
        memberships: memberships.map(({ id, role, scopes, workspace, hasJoined }) => ({
          member_id: id,
          member_role: role,
          has_joined: hasJoined,
          scopes,
          workspace: workspace.name,
          workspace_id: workspace.id,
        })),
      };
    }
    const principal = subject && (await this.signIns.principalOf(subject));
    if (!principal) throw notSignedIn();
    if (principal.type === 'operator') return { role: 'operator' };
    const { id, scopes, environment, workspace } = principal;
    return { role: 'key', key_id: id, scopes, environment, workspace: workspace.name, workspace_id: workspace.id };
  }

  /** With no `Path`, a browser keeps it to the folder of the route that sets it, and so from other apps behind the same proxy. */
  private setCookie(reply: FastifyReply, value: string, maxAge: number): void {
    const secure = (reply.request.headers.origin ?? this.publicUrl.origin).startsWith('https:');
    reply.header(
      'set-cookie',
      stringifySetCookie({ name: SESSION_COOKIE, value, maxAge, httpOnly: true, sameSite: 'strict', secure }),
    );
  }
}
