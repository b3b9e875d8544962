import type { Statement } from '@ropeline/database';
import type { ApiError } from '@ropeline/errors';
import { enqueueSql, type JobType } from '@ropeline/jobs';
import { ALL_CAPS, type Cap } from '@ropeline/plans';
import { z } from 'zod';

const NEAR = 0.8;

const warningSchema = z.object({
  workspace_id: z.string(),
  cap: z.enum(ALL_CAPS),
  limit: z.int(),
  is_full: z.boolean(),
});
export type CapWarning = z.output<typeof warningSchema>;

/** Tells a workspace's owners that it is near a cap, or at it. */
export const CAP_WARNING_JOB: JobType<CapWarning> = {
  name: 'caps.warn',
  payload: warningSchema,
  timeoutSeconds: 30,
  retrySeconds: [5, 60, 600],
};

/** What one workspace has left under one cap. It is true for as long as the transaction that took it lasts. */
export class Room {
  private readonly usedAtFirst: number;
  private refusal: ApiError | undefined;

  constructor(
    private readonly workspaceId: string,
    private readonly cap: Cap,
    private readonly limit: number,
    public used: number,
    private readonly refuse: () => ApiError,
  ) {
    this.usedAtFirst = used;
  }

  /** Takes a place, or gives the reason why not. */
  take(): ApiError | undefined {
    if (this.used >= this.limit) return (this.refusal ??= this.refuse());
    this.used += 1;
    return undefined;
  }

  giveBack(): void {
    this.used -= 1;
  }

  /** Run them before the commit. A refusal warns too, because a downgrade can put a workspace over a cap with no write. */
  warningStatements(): Statement[] {
    const { workspaceId: workspace_id, cap, limit } = this;
    const hasReached = (share: number) => this.usedAtFirst < limit * share && this.used >= limit * share;
    const is_full = this.refusal !== undefined || hasReached(1);
    if (!is_full && !hasReached(NEAR)) return [];
    const warning: CapWarning = { workspace_id, cap, limit, is_full };
    const sql = enqueueSql(CAP_WARNING_JOB, `SELECT $1::text, NULL::int, '', $2::json, 0, now()`);
    return [{ sql, parameters: [`${cap}_${workspace_id}_${String(is_full)}`, JSON.stringify(warning)] }];
  }
}
