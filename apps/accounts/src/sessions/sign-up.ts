import { Inject, Injectable } from '@nestjs/common';
import { type Author, hashSecret, type Person, Workspace, WorkspacesService } from '@ropeline/auth';
import { newId, transaction } from '@ropeline/database';
import { ApiError } from '@ropeline/errors';
import { mailboxOf } from '@ropeline/fields';
import { Catalogue } from '@ropeline/plans';
import { CONFIG, type Config } from '@ropeline/platform';
import { DataSource } from 'typeorm';
import { addMember } from '../members/add-member';

const MAX_FREE_WORKSPACES = 3;
const FOUNDER_LOCKS = 7_673_018;

/** Workspaces that people make for themselves. */
@Injectable()
export class SignUp {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly dataSource: DataSource,
    private readonly catalogue: Catalogue,
    private readonly workspaces: WorkspacesService,
  ) {}

  get isOpen(): boolean {
    return this.config.ROPELINE_SIGN_UP === 'open';
  }

  isOpenTo({ member_id }: Person): boolean {
    return this.isOpen && member_id === null;
  }

  /** The cap follows the inbox that made a workspace, so handing one over makes no room, and being given one takes none. */
  createWorkspace(person: Person, name: string, requestId: string) {
    if (!this.isOpen) throw new ApiError('INSUFFICIENT_SCOPE', 'Only the operator makes workspaces on this server.');
    if (!this.isOpenTo(person)) throw new ApiError('INSUFFICIENT_SCOPE', 'Sign in by email to make a workspace.');
    const { email } = person;
    const founder = hashSecret(mailboxOf(email));

    return transaction(this.dataSource, async (manager) => {
      await manager.query(`SELECT pg_advisory_xact_lock(${FOUNDER_LOCKS}, hashtext($1))`, [founder]);
      const founded = await manager.findBy(Workspace, { founder });
      if (founded.filter(({ plan }) => this.isFree(plan)).length >= MAX_FREE_WORKSPACES) {
        throw new ApiError('PLAN_REQUIRED', `One inbox may make ${MAX_FREE_WORKSPACES} free workspaces.`, {
          details: { max_free_workspaces: MAX_FREE_WORKSPACES },
          suggestion: "Contact this server's operator.",
        });
      }
      const id = newId('mem');
      const by: Author = { principal: { type: 'member', id, name: email }, requestId };
      const workspace = await this.workspaces.createIn(manager, by, { name, founder });
      await addMember(manager, by, workspace, { id, email, role: 'owner', last_seen_at: new Date() });
      return workspace;
    });
  }

  private isFree(name: string): boolean {
    const plan = this.catalogue.find(name);
    return plan !== undefined && this.catalogue.isFree(plan);
  }
}
