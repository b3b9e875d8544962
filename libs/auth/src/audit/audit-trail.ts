import { Injectable } from '@nestjs/common';
import { newId, Scheduler, write } from '@ropeline/database';
import { DataSource, type EntityManager } from 'typeorm';
import type { Principal, RequestContext } from '../principal';
import { actorOf, type Author } from './actor';
import { AuditEvent } from './audit-event.entity';

const KEPT_DAYS = 400;

/** It is kept as it is, so it must hold no secret, and nothing of a lead or a subscriber, who may ask to be erased. */
export interface AuditEntry {
  /** The target's type and what happened to it, such as `key.revoked`. */
  action: `${string}.${string}`;
  /** Its type is by default the action's first word. */
  target?: { type?: string; id?: string; name?: string };
  details?: object;
  /** Default: the author's own. */
  workspaceId?: string;
}

/** Call it in the transaction of the change, so that both commit or neither does. */
export async function audit(manager: EntityManager, by: Author, entry: AuditEntry): Promise<void> {
  const { action, target: { type = action.split('.')[0]!, id = null, name = null } = {}, details = {} } = entry;
  await manager.insert(AuditEvent, {
    id: newId('audit'),
    workspace_id: entry.workspaceId ?? by.workspaceId ?? null,
    environment: by.principal.environment ?? 'production',
    action,
    actor: actorOf(by),
    target: { type, id, name },
    details,
    request_id: by.requestId ?? null,
    created_at: new Date(),
  });
}

@Injectable()
export class AuditTrail {
  constructor(
    private readonly dataSource: DataSource,
    scheduler: Scheduler,
  ) {
    scheduler.prune(AuditEvent, `created_at < now() - interval '${KEPT_DAYS} days'`);
  }

  /** For what has no transaction of its own, such as an export. Await it first, so that nothing happens unrecorded. */
  record(context: RequestContext<Principal>, entry: AuditEntry): Promise<void> {
    return write(this.dataSource, { ...context, commitWith: [] }, (manager) => audit(manager, context, entry));
  }
}
