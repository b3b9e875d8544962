import { Body, Controller, Delete, Get, Post, Req } from '@nestjs/common';
import { type Person, personOf, type SignIn, SignIns } from '@ropeline/auth';
import { ApiError, found } from '@ropeline/errors';
import { label } from '@ropeline/fields';
import { PathParam, Requires } from '@ropeline/platform';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { MembersService } from '../members/members.service';
import { notSignedIn, success } from './sessions';
import { SignUp } from './sign-up';

const workspaceSchema = z.strictObject({ name: label(200) });

/** What a person does for themselves, whatever their roles. */
@Controller('session')
export class PersonController {
  constructor(
    private readonly signIns: SignIns,
    private readonly signUp: SignUp,
    private readonly members: MembersService,
  ) {}

  @Get('sign-ins')
  @Requires('anyone')
  async listSignIns(@Req() request: FastifyRequest): Promise<object> {
    const current = signedIn(request);
    const all = await this.signIns.list(current);
    return success(
      all.map((each) => ({
        id: idOf(each),
        is_current: each.token_hash === current.token_hash,
        has_proved_email: each.member_id === null,
        user_agent: each.user_agent,
        address: each.address,
        created_at: each.created_at,
        expires_at: each.expires_at,
      })),
    );
  }

  /** All but this one. */
  @Delete('sign-ins')
  @Requires('anyone')
  async endOtherSignIns(@Req() request: FastifyRequest): Promise<object> {
    const current = signedIn(request);
    const all = await this.signIns.list(current);
    await this.signIns.close(all.filter(({ token_hash }) => token_hash !== current.token_hash));
    return success({});
  }

  @Delete('sign-ins/:id')
  @Requires('anyone')
  async endSignIn(@Req() request: FastifyRequest, @PathParam('id') id: string): Promise<object> {
    const all = await this.signIns.list(signedIn(request));
    const named = all.find((each) => idOf(each) === id);
    await this.signIns.close([found(named, 'sign-in')]);
    return success({});
  }

  @Post('workspaces')
  @Requires('anyone')
  async createWorkspace(
    @Req() request: FastifyRequest,
    @Body({ schema: workspaceSchema }) { name }: z.output<typeof workspaceSchema>,
  ): Promise<object> {
    const { id, key } = await this.signUp.createWorkspace(signedIn(request), name, request.id);
    return success({ id, name, key: { id: key.id, secret: key.secret } });
  }

  @Delete('workspaces/:id')
  @Requires('anyone')
  async leaveWorkspace(@Req() request: FastifyRequest, @PathParam('id') id: string): Promise<object> {
    await this.members.leave(signedIn(request), id, request.id);
    return success({});
  }
}

function signedIn({ signIn }: FastifyRequest): SignIn & Person {
  if (!signIn) throw notSignedIn();
  const person = personOf(signIn);
  if (!person) throw new ApiError('INSUFFICIENT_SCOPE', 'This is for people, and not for a key or a token.');
  return { ...signIn, ...person };
}

function idOf({ token_hash }: SignIn): string {
  return token_hash.slice(0, 24);
}
