import { Injectable } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { readInTurn } from '@ropeline/database';
import { DataSource } from 'typeorm';
import { z } from 'zod';
import { endOfLine } from '../ranking/rank-key';
import { WaitlistsService } from '../waitlists/waitlists.service';

const MAX_DOMAINS = 100;

const figures = {
  subscribers: z.int(),
  views: z.int(),
  unique_visitors: z.int(),
  conversion_rate: z
    .number()
    .nullable()
    .describe(
      'Sign-ups for each unique visitor or, where no view named its visitor, for each view. Imports do not count. Null where there are more sign-ups than that, which shows that views were missed.',
    ),
};

export const waitlistStatsSchema = z
  .object({
    ...figures,
    waiting: z.int(),
    by_day: z
      .array(z.object({ date: z.string(), ...figures }).meta({ id: 'DayStats' }))
      .describe('Each UTC day with a view or a sign-up, oldest first.'),
    by_referring_domain: z
      .array(z.object({ referring_domain: z.string().nullable(), ...figures }).meta({ id: 'DomainStats' }))
      .describe(
        'The 100 with the most subscribers, then views. A visitor counts under the domain that first sent them. Beyond the 1,000 most viewed, those that sent no subscriber are added up as `other domains`.',
      ),
  })
  .meta({ id: 'WaitlistStats' });

interface Counts {
  dimension: 'day' | 'domain' | 'total' | 'waiting';
  value: string;
  subscribers: number;
  imported: number;
  views: number;
  visitors: number;
}

/** From counts that every write keeps, in one statement so that they agree. */
const COUNTS = `
  WITH counts AS (
    SELECT dimension, value, coalesce(subscribers, 0) AS subscribers, coalesce(views, 0)::float AS views, coalesce(visitors, 0)::float AS visitors
    FROM (SELECT * FROM sign_up_counts WHERE waitlist_id = $1 AND dimension IN ('day', 'domain') AND subscribers > 0) signed
    FULL JOIN (SELECT * FROM view_counts WHERE waitlist_id = $1) viewed USING (dimension, value)),
  shown AS (
    (SELECT * FROM counts WHERE dimension <> 'domain' ORDER BY value)
    UNION ALL (SELECT * FROM counts WHERE dimension = 'domain' ORDER BY subscribers DESC, views DESC, value LIMIT ${MAX_DOMAINS})
    UNION ALL SELECT 'waiting', '', rank_position($2) - 1, 0, 0)
  SELECT *, coalesce((SELECT subscribers FROM sign_up_counts
    WHERE waitlist_id = $1 AND dimension = 'imported ' || shown.dimension AND value = shown.value), 0) AS imported
  FROM shown`;

@Injectable()
export class WaitlistStatsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly waitlists: WaitlistsService,
  ) {}

  async get(context: RequestContext, key: string): Promise<z.infer<typeof waitlistStatsSchema>> {
    const { id } = await this.waitlists.get(context, key);
    const rows = await readInTurn(this.dataSource, context, (manager) =>
      manager.query<Counts[]>(COUNTS, [id, endOfLine(id)]),
    );

    const of = (dimension: Counts['dimension']) => rows.filter((row) => row.dimension === dimension);
    const { views = 0, visitors = 0 } = of('total')[0] ?? {};
    const total = (count: 'subscribers' | 'imported') => of('day').reduce((sum, day) => sum + day[count], 0);
    return {
      ...figuresOf({ subscribers: total('subscribers'), imported: total('imported'), views, visitors }),
      waiting: of('waiting')[0]!.subscribers,
      by_day: of('day').map((row) => ({ date: row.value, ...figuresOf(row) })),
      by_referring_domain: of('domain').map((row) => ({ referring_domain: row.value || null, ...figuresOf(row) })),
    };
  }
}

function figuresOf({ subscribers, imported, views, visitors }: Omit<Counts, 'dimension' | 'value'>) {
  const [signUps, audience] = [subscribers - imported, visitors || views];
  return {
    subscribers,
    views,
    unique_visitors: visitors,
    conversion_rate: signUps > audience ? null : signUps / (audience || 1),
  };
}
