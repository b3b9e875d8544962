import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import {
  actorOf,
  ApiKey,
  assertWithinOwnGrant,
  audit,
  isInSandbox,
  KeysService,
  lockToGrant,
  Member,
  Memberships,
  type Person,
  type Principal,
  refreshSearchText,
  type RequestContext,
  type Role,
  ROLES,
  scopesIn,
  withdrawInvitationsBy,
  withdrawLinksFor,
  type Workspace,
} from '@ropeline/auth';
import { BY_CREATION, Conditions, newId, type Page, paginate, write } from '@ropeline/database';
import { ApiError, found } from '@ropeline/errors';
import { Caps } from '@ropeline/platform';
import { DataSource, type EntityManager, Not, type Repository } from 'typeorm';
import { addMember } from './add-member';
import { Invitations } from './invitations';
import type { MemberPatch, MemberQuery, NewMember } from './member.schemas';

type Context = RequestContext<Principal>;
type Invited = Member & { invite_url: string | null };
type Changed = Member & { keys: ApiKey[] };

/** Members belong to production: from the sandbox, there are none to be seen. Every change takes the workspace's lock. */
@Injectable()
export class MembersService {
  constructor(
    private readonly dataSource: DataSource,
    @InjectRepository(Member) private readonly members: Repository<Member>,
    private readonly memberships: Memberships,
    private readonly keys: KeysService,
    private readonly invitations: Invitations,
    private readonly caps: Caps,
  ) {}

  invite(context: Context, workspaceId: string, { email, role }: NewMember): Promise<Invited> {
    assertMayGive(context.principal, role);
    return write(this.dataSource, context, async (manager) => {
      const workspace = await lockToGrant(manager, context.principal, workspaceId);
      const invited = { id: newId('mem'), email, role, last_seen_at: null };
      const member = await addMember(
        manager,
        context,
        workspace,
        invited,
        context.principal.type === 'operator' ? undefined : this.caps,
      );
      return { ...member, invite_url: await this.invitations.send(manager, workspace, member) };
    });
  }

  inviteAgain(context: Context, workspaceId: string, id: string): Promise<Invited> {
    return this.manage(context, workspaceId, id, async (manager, member, workspace) => {
      // The link would let whoever asks for it act under the member's name.
      if (member.last_seen_at) {
        throw new ApiError('CONFLICT', 'This member has joined already.', {
          suggestion: 'They can sign in by email, or with a link from the operator.',
        });
      }
      const changed = { invited_by: actorOf(context), updated_at: new Date() };
      await manager.update(Member, { id }, changed);
      Object.assign(member, changed);
      await audit(manager, context, { action: 'member.invited', workspaceId, target: targetOf(member) });
      return { ...member, invite_url: await this.invitations.send(manager, workspace, member) };
    });
  }

  list(context: Context, workspaceId: string, query: MemberQuery): Promise<Page<Member>> {
    const where = new Conditions()
      .match('workspace_id = ?', workspaceId)
      .match('role = ?', query.role)
      .match('email = ?', query.email)
      .add(String(!isInSandbox(context.principal)));
    return paginate(context, this.members, { where, sorts: BY_CREATION }, query);
  }

  get({ principal }: Context, workspaceId: string, id: string): Promise<Member> {
    return findMember(this.members.manager, principal, workspaceId, id);
  }

  update(context: Context, workspaceId: string, id: string, patch: MemberPatch): Promise<Changed> {
    return this.manage(context, workspaceId, id, async (manager, member) => {
      const { role = member.role } = patch;
      if (role !== member.role) {
        assertMayGive(context.principal, role);
        await stepDown(manager, member);
        if (!(await inviterCouldGive(manager, member, role))) await withdrawLinksFor(manager, id);
        const details = { from: member.role, to: role };
        const changed = { role, updated_at: new Date() };
        await manager.update(Member, { id }, changed);
        Object.assign(member, changed);
        await audit(manager, context, { action: 'member.updated', workspaceId, target: targetOf(member), details });
      }
      return this.withKeys(manager, member);
    });
  }

  remove(context: Context, workspaceId: string, id: string): Promise<Changed> {
    return this.manage(context, workspaceId, id, async (manager, member, workspace) => {
      await stepDown(manager, member);
      await manager.delete(Member, { id });
      await refreshSearchText(manager, workspace);
      const details = { role: member.role };
      await audit(manager, context, { action: 'member.removed', workspaceId, target: targetOf(member), details });
      return this.withKeys(manager, member);
    });
  }

  /** Anyone may leave, whatever their role, but for the last owner. */
  async leave(person: Person, workspaceId: string, requestId: string): Promise<void> {
    const principal = found(await this.memberships.find(person, workspaceId), 'workspace');
    const { id, tenantId } = principal;
    const context = { principal, tenantId, workspaceId, requestId, signInHash: undefined, commitWith: [] };
    await this.remove(context, workspaceId, id);
  }

  /** Urgent, so that whoever is being removed cannot put it off by keeping the workspace busy. */
  private manage<Result>(
    context: Context,
    workspaceId: string,
    id: string,
    work: (manager: EntityManager, member: Member, workspace: Workspace) => Promise<Result>,
  ): Promise<Result> {
    return write(this.dataSource, { ...context, isUrgent: true }, async (manager) => {
      const workspace = await lockToGrant(manager, context.principal, workspaceId);
      const member = await findMember(manager, context.principal, workspaceId, id);
      assertMayGive(context.principal, member.role);
      return work(manager, member, workspace);
    });
  }

  private async withKeys(manager: EntityManager, member: Member): Promise<Changed> {
    return { ...member, keys: await this.keys.working(manager, member.workspace_id, { madeBy: member.id }) };
  }
}

async function findMember(manager: EntityManager, principal: Principal, workspace_id: string, id: string) {
  return found(isInSandbox(principal) ? null : await manager.findOneBy(Member, { id, workspace_id }), 'member');
}

function assertMayGive(principal: Principal, role: Role): void {
  assertWithinOwnGrant(principal, 'member', { environment: 'production', scopes: ROLES[role], expires_at: null });
}

/** The inviter has seen any link that was not mailed. Only a key can invite with less than an owner has. */
async function inviterCouldGive(manager: EntityManager, { invited_by }: Member, role: Role): Promise<boolean> {
  if (invited_by.type !== 'key') return true;
  const key = await manager.findOneBy(ApiKey, { id: invited_by.id! });
  const held = scopesIn(key?.scopes ?? []);
  return ROLES[role].every((scope) => held.includes(scope));
}

/** Before a member leaves their role. */
async function stepDown(manager: EntityManager, { id, workspace_id, role }: Member): Promise<void> {
  if (role !== 'owner') return;
  if (!(await manager.existsBy(Member, { workspace_id, role, id: Not(id) }))) {
    throw new ApiError('CONFLICT', "This is the workspace's last owner.", {
      suggestion: 'Make someone else an owner first.',
    });
  }
  await withdrawInvitationsBy(manager, workspace_id, id);
}

function targetOf({ id, email }: Member) {
  return { id, name: email };
}
