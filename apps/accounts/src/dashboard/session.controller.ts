import { Controller, Delete, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import {
  presentedSecret,
  SESSION_COOKIE,
  SESSION_SECONDS,
  sessionTokenOf,
  type SignedIn,
  SignIns,
} from '@ropeline/auth';
import { ApiError } from '@ropeline/errors';
import { ACCOUNT } from '@ropeline/plans';
import { Public, PublicUrl } from '@ropeline/platform';
import { PlanThrottlerGuard } from '@ropeline/throttler';
import { stringifySetCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** The dashboard's sign-in. It is not part of the API: programs send their key with each call. */
@Controller('session')
@ApiExcludeController()
export class SessionController {
  constructor(
    private readonly signIns: SignIns,
    private readonly throttler: PlanThrottlerGuard,
    private readonly publicUrl: PublicUrl,
  ) {}

  /** Takes a key, the operator's token or a one-time code, as a Bearer token. */
  @Post()
  @HttpCode(200)
  @Public()
  async signIn(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    const token = await this.signIns.open(presentedSecret(request.headers) ?? '');
    const signedIn = await this.counted(request, reply, token ? await this.signIns.find(token) : undefined);
    this.setCookie(request, reply, token!, SESSION_SECONDS);
    return describe(signedIn);
  }

  @Get()
  @Public()
  async current(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    const token = sessionTokenOf(request.headers);
    return describe(await this.counted(request, reply, token ? await this.signIns.find(token) : undefined));
  }

  @Delete()
  @Public()
  async signOut(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    const token = sessionTokenOf(request.headers);
    if (token) await this.signIns.close(token);
    this.setCookie(request, reply, '', 0);
    return { success: true, data: {} };
  }

  private async counted(
    request: FastifyRequest,
    reply: FastifyReply,
    signedIn: SignedIn | undefined,
  ): Promise<SignedIn> {
    if (signedIn === 'operator') return signedIn;
    request.caller = signedIn;
    await this.throttler.admit(request, reply, { category: ACCOUNT });
    if (!signedIn) throw new ApiError('INVALID_API_KEY', 'That key, token or link is unknown, expired or revoked.');
    return signedIn;
  }

  private setCookie({ headers }: FastifyRequest, reply: FastifyReply, value: string, maxAge: number): void {
    const secure = (headers.origin ?? this.publicUrl.origin).startsWith('https:');
    reply.header(
      'set-cookie',
      stringifySetCookie({
        name: SESSION_COOKIE,
        value,
        maxAge,
        path: '/',
        httpOnly: true,
        sameSite: 'strict',
        secure,
      }),
    );
  }
}

function describe(signedIn: SignedIn): object {
  if (signedIn === 'operator') return { success: true, data: { role: 'operator' } };
  const { keyId, scopes, environment, workspace } = signedIn;
  return { success: true, data: { role: 'key', key_id: keyId, scopes, environment, workspace: workspace.name } };
}
