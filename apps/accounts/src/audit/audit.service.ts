import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { AuditEvent, type Principal, type RequestContext } from '@ropeline/auth';
import { BY_CREATION, Conditions, type Page, paginate } from '@ropeline/database';
import type { Repository } from 'typeorm';
import type { AuditQuery } from './audit.schemas';

const WORKSPACE_NAME = '(SELECT name FROM workspaces WHERE id = page.workspace_id) AS workspace_name';

@Injectable()
export class AuditService {
  constructor(@InjectRepository(AuditEvent) private readonly events: Repository<AuditEvent>) {}

  /** A key or a member sees its own workspace and environment, and the operator all. */
  list(context: RequestContext<Principal>, query: AuditQuery): Promise<Page<AuditEvent>> {
    const { principal } = context;
    const where = new Conditions()
      .match('workspace_id = ?', context.workspaceId ?? query.workspace_id)
      .match('environment = ?', principal.type === 'operator' ? undefined : principal.environment)
      .match(`? IN (action, split_part(action, '.', 1))`, query.action)
      .match(`actor->>'id' = ?`, query.actor_id)
      .match(`target->>'id' = ?`, query.target_id)
      .match('created_at >= ?', query.from)
      .match('created_at < ?', query.to);
    return paginate(context, this.events, { computed: WORKSPACE_NAME, where, sorts: BY_CREATION }, query);
  }
}
