import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import { type Operator, type RequestContext, WorkspacesService } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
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

@Controller('v1/admin/workspaces/:id/members')
export class WorkspaceMembersController {
  constructor(
    private readonly members: MembersService,
    private readonly workspaces: WorkspacesService,
  ) {}

  @Post()
  @Endpoint({
    id: 'admin.members.create',
    summary: 'Invite someone to a workspace',
    access: 'operator',
    example: { email: 'grace@example.com', role: 'owner' },
    creates: true,
    revealsSecret: true,
    returns: invitedMemberSchema,
    errors: ['CONFLICT'],
  })
  create(
    @Context() context: RequestContext<Operator>,
    @PathParam('id') id: string,
    @Body({ schema: newMemberSchema }) member: NewMember,
  ) {
    return this.members.invite(context, id, member);
  }

  @Get()
  @Endpoint({
    id: 'admin.members.list',
    summary: "List a workspace's members",
    access: 'operator',
    returns: { pageOf: memberSchema },
  })
  async list(
    @Context() context: RequestContext<Operator>,
    @PathParam('id') id: string,
    @Query({ schema: memberQuerySchema }) query: MemberQuery,
  ) {
    return this.members.list(context, (await this.workspaces.get(context, id)).id, query);
  }

  @Patch(':member_id')
  @Endpoint({
    id: 'admin.members.update',
    summary: "Change the role of a workspace's member",
    example: { role: 'owner' },
    access: 'operator',
    returns: changedMemberSchema,
    errors: ['CONFLICT'],
  })
  update(
    @Context() context: RequestContext<Operator>,
    @PathParam('id') id: string,
    @PathParam('member_id') memberId: string,
    @Body({ schema: memberPatchSchema }) patch: MemberPatch,
  ) {
    return this.members.update(context, id, memberId, patch);
  }

  @Delete(':member_id')
  @Endpoint({
    id: 'admin.members.delete',
    summary: "Remove a workspace's member",
    access: 'operator',
    returns: changedMemberSchema,
    errors: ['CONFLICT'],
  })
  delete(
    @Context() context: RequestContext<Operator>,
    @PathParam('id') id: string,
    @PathParam('member_id') memberId: string,
  ) {
    return this.members.remove(context, id, memberId);
  }
}
