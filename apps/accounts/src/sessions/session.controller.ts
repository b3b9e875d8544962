import { Body, Controller, Delete, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import { hashSecret, isFromOwnPage, presentedSecret, SignIns } from '@ropeline/auth';
import { ApiError, parse } from '@ropeline/errors';
import { email, mailboxOf, text } from '@ropeline/fields';
import { Requires } from '@ropeline/platform';
import { PlanThrottlerGuard } from '@ropeline/throttler';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { PeopleLimits } from '../people/people-limits';
import { EmailSignIn } from './email-sign-in';
import { Sessions, success } from './sessions';
import { SignUp } from './sign-up';

const emailSchema = z.strictObject({ email, next: z.literal('plans').optional() });
const codeSchema = z.strictObject({
  challenge: text(100),
  // It may have been copied with spaces.
  code: text(100).transform((code) => code.replace(/\D/g, '')),
});

/** The dashboard's sign-in. It is not part of the API: programs send their key with each call. */
@Controller('session')
export class SessionController {
  constructor(
    private readonly sessions: Sessions,
    private readonly signIns: SignIns,
    private readonly byEmail: EmailSignIn,
    private readonly signUp: SignUp,
    private readonly limits: PeopleLimits,
    private readonly throttler: PlanThrottlerGuard,
  ) {}

  @Get('options')
  @Requires('anyone')
  options(): object {
    return success({ has_mail: this.byEmail.isAvailable, is_sign_up_open: this.signUp.isOpen });
  }

  /** Mails a link and a code. The reply is the same whether or not the address is known. */
  @Post('email')
  @HttpCode(200)
  @Requires('anyone')
  async askForMail(
    @Body({ schema: emailSchema }) body: z.output<typeof emailSchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<object> {
    assertFromOwnPage(reply.request);
    if (!this.byEmail.isAvailable)
      throw new ApiError('REQUEST_REFUSED', 'This server sends no mail. Ask its operator for a link.');
    const address = await this.throttler.getTracker(reply.request);
    const inbox = hashSecret(mailboxOf(body.email));
    // The address's limits come first, so that its flood takes little from an inbox.
    await this.limits.charge(reply, 'sign_in.address', address);
    await this.limits.charge(reply, 'sign_in.inbox_from_address', `${inbox} ${address}`);
    await this.limits.charge(reply, 'sign_in.inbox', inbox);
    return success({ challenge: await this.byEmail.begin(body.email, body.next) });
  }

  /** Takes a key, the operator's token or a link's token as a Bearer token, or else a challenge and its code as the body. */
  @Post()
  @HttpCode(200)
  @Requires('anyone')
  async signIn(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    const secret = presentedSecret(request.headers);
    if (secret !== undefined || request.body === undefined)
      return success(await this.sessions.open(reply, await this.signIns.subjectOf(secret ?? '')));

    assertFromOwnPage(request);
    const { challenge, code } = parse(codeSchema, request.body);
    const subject = await this.byEmail.finish(challenge, code);
    if (!subject) throw new ApiError('INVALID_API_KEY', 'That code is wrong, has expired, or has had too many tries.');
    return success(await this.sessions.open(reply, subject));
  }

  @Get()
  @Requires('anyone')
  async current(@Req() { signIn }: FastifyRequest): Promise<object> {
    return success(await this.sessions.describe(signIn));
  }

  @Delete()
  @Requires('anyone')
  async signOut(@Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    await this.sessions.close(reply);
    return success({});
  }
}

/** Another site must not have its visitors ask for mail, or sign them in as someone else. */
function assertFromOwnPage({ headers }: FastifyRequest): void {
  if (!isFromOwnPage(headers)) throw new ApiError('INSUFFICIENT_SCOPE', "Only the dashboard's own page may ask this.");
}
