import { Injectable } from '@nestjs/common';
import { AuditTrail, type Operator, type RequestContext, type Workspace, WorkspacesService } from '@ropeline/auth';
import { ApiError } from '@ropeline/errors';
import { dashboardCaller } from '@ropeline/plans';
import { Quotas } from '@ropeline/platform';
import { Limiter, LimiterUnavailableError } from '@ropeline/throttler';

@Injectable()
export class UsageResetService {
  constructor(
    private readonly workspaces: WorkspacesService,

    private readonly quotas: Quotas,
    private readonly limiter: Limiter,
    private readonly trail: AuditTrail,
  ) {}

  async reset(context: RequestContext<Operator>, id: string): Promise<Workspace> {
    const workspace = await this.workspaces.get(context, id);
    const callers = (await this.workspaces.callersOf(workspace)).flatMap((caller) => [caller, dashboardCaller(caller)]);
    const resetAll = () => Promise.all(callers.map((caller) => this.limiter.reset(caller)));
    await this.quotas.forget(id, resetAll).catch((error: unknown) => {
      throw error instanceof LimiterUnavailableError ? new ApiError('SERVICE_UNAVAILABLE', error.message) : error;
    });
    const target = { type: 'workspace', id, name: workspace.name };
    await this.trail.record(context, { action: 'limits.reset', workspaceId: id, target });
    return workspace;
  }
}
