import { Injectable } from '@nestjs/common';
import { type Operator, type RequestContext, type Workspace, WorkspacesService } from '@ropeline/auth';
import { ApiError } from '@ropeline/errors';
import { dashboardCaller, toLimiterOverrides } from '@ropeline/plans';
import { type Caller, Limiter, LimiterUnavailableError } from '@ropeline/throttler';
import { DataSource } from 'typeorm';

@Injectable()
export class UsageResetService {
  constructor(
    private readonly workspaces: WorkspacesService,
    private readonly dataSource: DataSource,
    private readonly limiter: Limiter,
  ) {}

  async reset(context: RequestContext<Operator>, id: string): Promise<Workspace> {
    const workspace = await this.workspaces.get(context, id);
    const callers = await this.callersOf(workspace);
    await Promise.all(callers.map((caller) => this.limiter.reset(caller))).catch((error: unknown) => {
      throw error instanceof LimiterUnavailableError ? new ApiError('SERVICE_UNAVAILABLE', error.message) : error;
    });
    return workspace;
  }

  private async callersOf({ id, plan, overrides, limits_revision }: Workspace): Promise<Caller[]> {
    const keys = await this.dataSource.query<{ quota_id: string }[]>(
      'SELECT DISTINCT quota_id FROM api_keys WHERE workspace_id = $1 AND revoked_at IS NULL',
      [id],
    );
    const terms = { workspace: id, plan, overrides: toLimiterOverrides(overrides), revision: limits_revision };
    // The workspace's own id reaches the shared counters where no key is left. A sign-in can use its key in the sandbox.
    return [id, ...keys.map(({ quota_id }) => quota_id)]
      .flatMap((key) => [false, true].map((sandbox) => ({ ...terms, key, sandbox })))
      .flatMap((caller) => [caller, dashboardCaller(caller)]);
  }
}
