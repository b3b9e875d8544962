import { Body, Controller, Delete, Get, Patch, Post, Query, Res } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import type { FastifyReply } from 'fastify';
import { PeopleLimits } from '../people/people-limits';
import { Invitations } from './invitations';
import {
  changedMemberSchema,
  invitedMemberSchema,
  type MemberPatch,
  memberPatchSchema,
  type MemberQuery,
  memberQuerySchema,
  memberSchema,
  type NewMember,
  newMemberSchema,
} from './member.schemas';
import { MembersService } from './members.service';

@Controller('v1/members')
export class MembersController {
  constructor(
    private readonly members: MembersService,
    private readonly invitations: Invitations,
    private readonly limits: PeopleLimits,
  ) {}

  @Post()
  @Endpoint({
    id: 'members.create',
    summary: 'Invite someone to the workspace',
    description:
      'The caller must have every scope of the role, be in production, and not expire. Without mail, the reply has the link.',
    access: 'account:write',
    example: { email: 'grace@example.com', role: 'member' },
    creates: true,
    revealsSecret: true,
    returns: invitedMemberSchema,
    errors: ['CONFLICT', 'PLAN_LIMIT_REACHED'],
  })
  async create(
    @Context() context: RequestContext,
    @Body({ schema: newMemberSchema }) member: NewMember,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.countInvitation(context, reply);
    return this.members.invite(context, context.principal.workspace.id, member);
  }

  @Get()
  @Endpoint({
    id: 'members.list',
    summary: "List the workspace's members",
    description: 'The sandbox sees none.',
    access: 'account:read',
    returns: { pageOf: memberSchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: memberQuerySchema }) query: MemberQuery) {
    return this.members.list(context, context.principal.workspace.id, query);
  }

  @Get(':id')
  @Endpoint({ id: 'members.get', summary: 'Get a member', access: 'account:read', returns: memberSchema })
  get(@Context() context: RequestContext, @PathParam('id') id: string) {
    return this.members.get(context, context.principal.workspace.id, id);
  }

  @Patch(':id')
  @Endpoint({
    id: 'members.update',
    summary: "Change a member's role",
    description: 'By the time of the reply, it holds in every process. The last owner stays one.',
    example: { role: 'viewer' },
    access: 'account:write',
    returns: changedMemberSchema,
    errors: ['CONFLICT'],
  })
  update(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Body({ schema: memberPatchSchema }) patch: MemberPatch,
  ) {
    return this.members.update(context, context.principal.workspace.id, id, patch);
  }

  @Post(':id/invite')
  @Endpoint({
    id: 'members.invite',
    summary: 'Invite again someone who has not joined',
    description: 'Their earlier link stops working.',
    access: 'account:write',
    revealsSecret: true,
    returns: invitedMemberSchema,
    errors: ['CONFLICT'],
  })
  async invite(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.countInvitation(context, reply);
    return this.members.inviteAgain(context, context.principal.workspace.id, id);
  }

  @Delete(':id')
  @Endpoint({
    id: 'members.delete',
    summary: 'Remove a member',
    description: 'By the time of the reply, every process refuses them. The last owner stays.',
    access: 'account:write',
    returns: changedMemberSchema,
    errors: ['CONFLICT'],
  })
  delete(@Context() context: RequestContext, @PathParam('id') id: string) {
    return this.members.remove(context, context.principal.workspace.id, id);
  }

  private async countInvitation({ tenantId }: RequestContext, reply: FastifyReply): Promise<void> {
    if (this.invitations.areMailed) await this.limits.charge(reply, 'invitations', String(tenantId));
  }
}
