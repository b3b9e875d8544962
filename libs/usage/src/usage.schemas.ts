import { instant, queryInteger, text, timestamp } from '@ropeline/fields';
import { z } from 'zod';
import { MEASURES } from './ranking';
import { type Grain, GRAINS } from './usage.entities';

const interval = z.enum(Object.keys(GRAINS) as Grain[]);
const GROUPINGS = ['key', 'endpoint', 'status'] as const;

export const usageQuerySchema = z.strictObject({
  from: instant.optional().describe('Rounded down to the interval. Default: 24 hours before `to`.'),
  to: instant.optional().describe('Default: now.'),
  interval: interval
    .optional()
    .describe('Minutes are kept for 2 days, hours for 35 and days for 400. Default: one that suits the range.'),
  key_id: text(100).min(1).optional(),
  group_by: z.enum(GROUPINGS).optional(),
});

export const adminUsageQuerySchema = usageQuerySchema.extend({
  workspace_id: text(100).min(1).optional(),
  group_by: z.enum([...GROUPINGS, 'workspace']).optional(),
  sort_by: z.enum(MEASURES).optional().describe('What the groups are ranked by. Default: `requests`.'),
  limit: queryInteger(1, 100)
    .optional()
    .describe('With `group_by=workspace`, how many from the top are in `groups` and `series`. Default: 100.'),
});
export type UsageQuery = z.output<typeof adminUsageQuerySchema>;

const counts = z.object({
  allowed: z.int().describe('Within every limit.'),
  refused: z.int().describe('Turned away by a limit, a block or the plan.'),
  over_limit: z.int().describe('Let through by a `monitor` policy that would have refused them. Not in `allowed`.'),
});
export type Counts = z.infer<typeof counts>;

const group = z.object({
  key_id: z.string().optional().describe("For what a member did in the dashboard, it is the member's id."),
  endpoint: z.string().optional(),
  status: z.int().optional(),
  workspace_id: z.string().optional(),
  ...counts.shape,
});

export const usageReportSchema = z
  .object({
    from: timestamp,
    to: timestamp,
    interval,
    totals: counts.meta({ id: 'UsageCounts' }),
    series: z
      .array(z.object({ time: timestamp, ...group.shape }).meta({ id: 'UsagePoint' }))
      .describe('One for each interval, and group, that had requests.'),
    groups: z
      .array(
        group
          .extend({ name: z.string().optional().describe('Of the key, the member or the workspace.') })
          .meta({ id: 'UsageGroup' }),
      )
      .describe("With `group_by`, each group's totals, busiest first."),
  })
  .meta({ id: 'Usage' });
export type UsageReport = z.infer<typeof usageReportSchema>;
