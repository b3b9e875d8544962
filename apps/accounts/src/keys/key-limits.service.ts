import { Injectable } from '@nestjs/common';
import { type ApiKey, callerOf, KeysService, type Principal, type RequestContext, Workspace } from '@ropeline/auth';
import { readInTurn } from '@ropeline/database';
import { found } from '@ropeline/errors';
import { rateLimitsOf } from '@ropeline/platform';
import { Limiter } from '@ropeline/throttler';
import { DataSource } from 'typeorm';
import type { KeyLimits } from './key.schemas';

@Injectable()
export class KeyLimitsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly keys: KeysService,
    private readonly limiter: Limiter,
  ) {}

  async get(context: RequestContext, id: string): Promise<KeyLimits> {
    const key = await this.keys.get(context, id);
    const quotaIds = await readInTurn(this.dataSource, context, (manager) => this.keys.quotaIds(manager, [key]));
    return this.limitsOf(await this.workspace(key.workspace_id), key, quotaIds);
  }

  /** Of the working keys in the principal's environment or, for the operator, in both. */
  async fullestFirst(context: RequestContext<Principal>, workspaceId: string): Promise<{ keys: KeyLimits[] }> {
    const { principal } = context;
    const workspace = await this.workspace(workspaceId);
    const environment = principal.type === 'operator' ? undefined : principal.environment;
    const { keys, quotaIds } = await readInTurn(this.dataSource, context, async (manager) => {
      const working = await this.keys.working(manager, workspaceId, { environment });
      return { keys: working, quotaIds: await this.keys.quotaIds(manager, working) };
    });
    const limits = await Promise.all(keys.map((key) => this.limitsOf(workspace, key, quotaIds)));
    return { keys: limits.sort((a, b) => fullnessOf(b) - fullnessOf(a)) };
  }

  private async workspace(id: string): Promise<Workspace> {
    return found(await this.dataSource.manager.findOneBy(Workspace, { id }), 'workspace');
  }

  private async limitsOf(
    workspace: Workspace,
    { id, name, environment, quota_id }: ApiKey,
    quotaIds: Map<string, string>,
  ): Promise<KeyLimits> {
    const rate_limits = await rateLimitsOf(
      this.limiter,
      callerOf(workspace, quotaIds.get(id) ?? quota_id, environment),
    );
    return { key_id: id, name, environment, rate_limits };
  }
}

/** By its own limits, since the workspace's are the same for every key. */
function fullnessOf({ rate_limits }: KeyLimits): number {
  return Math.max(0, ...rate_limits.map(({ scope, used, limit }) => (scope === 'key' && limit > 0 ? used / limit : 0)));
}
