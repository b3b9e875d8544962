import { Controller, Delete, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import {
  presentedSecret,
  type Principal,
  type RequestContext,
  SESSION_COOKIE,
  SESSION_SECONDS,
  sessionTokenOf,
  SignIns,
} from '@ropeline/auth';
import { ApiError } from '@ropeline/errors';
import { Context, PublicUrl, Requires } from '@ropeline/platform';
import { stringifySetCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** The dashboard's sign-in. It is not part of the API: programs send their key with each call. */
@Controller('session')
export class SessionController {
  constructor(
    private readonly signIns: SignIns,
    private readonly publicUrl: PublicUrl,
  ) {}

  /** Takes a key, the operator's token or a one-time code, as a Bearer token. */
  @Post()
  @HttpCode(200)
  @Requires('anyone')
  async signIn(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    const token = await this.signIns.open(presentedSecret(request.headers) ?? '');
    const description = describe(token ? await this.signIns.find(token) : undefined);
    this.setCookie(request, reply, token!, SESSION_SECONDS);
    return description;
  }

  @Get()
  @Requires('anyone')
  current(@Context() context: RequestContext<Principal> | undefined): object {
    return describe(context?.principal);
  }

  @Delete()
  @Requires('anyone')
  async signOut(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    const token = sessionTokenOf(request.headers);
    if (token) await this.signIns.close(token);
    this.setCookie(request, reply, '', 0);
    return { success: true, data: {} };
  }

  /** With no `Path`, a browser keeps it to the folder of `session`, and so from other apps behind the same proxy. */
  private setCookie({ headers }: FastifyRequest, reply: FastifyReply, value: string, maxAge: number): void {
    const secure = (headers.origin ?? this.publicUrl.origin).startsWith('https:');
    reply.header(
      'set-cookie',
      stringifySetCookie({
        name: SESSION_COOKIE,
        value,
        maxAge,
        httpOnly: true,
        sameSite: 'strict',
        secure,
      }),
    );
  }
}

function describe(principal: Principal | undefined): object {
  if (!principal) throw new ApiError('INVALID_API_KEY', 'That key, token or link is unknown, expired or revoked.');
  if (principal.type === 'operator') return { success: true, data: { role: 'operator' } };
  const { id, scopes, environment, workspace } = principal;
  return {
    success: true,
    data: { role: 'key', key_id: id, scopes, environment, workspace: workspace.name, workspace_id: workspace.id },
  };
}
