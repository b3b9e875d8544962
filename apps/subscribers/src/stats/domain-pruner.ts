import { Injectable } from '@nestjs/common';
import { Scheduler } from '@ropeline/database';
import { DataSource } from 'typeorm';
import { SignUpCount } from './stats.entities';

const KEPT_DOMAINS = 1_000;
const ROWS_AT_ONCE = 2_000;
const PAUSE_MS = 60_000;
const FIRST_PAUSE_MS = 2_000;
/** No host has a space in its name. */
const OTHERS = 'other domains';

/** A domain that sent a subscriber keeps its views, or its conversion rate would be untrue. */
const MAY_GO = `waitlist_id = $1 AND dimension = 'domain' AND value NOT IN ('', '${OTHERS}') AND NOT EXISTS (
  SELECT FROM sign_up_counts signed
  WHERE signed.waitlist_id = $1 AND signed.dimension = 'domain' AND signed.value = view_counts.value AND subscribers > 0)`;

/** It skips whatever is locked, so that it cannot deadlock with a view or with the waitlist's deletion. */
const FOLD = `
  WITH gone AS (
    DELETE FROM view_counts WHERE ctid = ANY(ARRAY(
      SELECT ctid FROM view_counts WHERE ${MAY_GO} AND (views, value) <= ($2, $3) AND value > $4
        AND EXISTS (SELECT FROM waitlists WHERE id = $1 FOR KEY SHARE SKIP LOCKED)
      ORDER BY value LIMIT ${ROWS_AT_ONCE} FOR UPDATE SKIP LOCKED))
    RETURNING value, views, visitors),
  added AS (
    INSERT INTO view_counts (waitlist_id, dimension, value, views, visitors)
    SELECT $1, 'domain', '${OTHERS}', sum(views), sum(visitors) FROM gone HAVING count(*) > 0
    ON CONFLICT (waitlist_id, dimension, value)
    DO UPDATE SET views = view_counts.views + excluded.views, visitors = view_counts.visitors + excluded.visitors)
  SELECT max(value) AS last FROM gone`;

/**
 * Anyone can send a view with a made-up domain. So a waitlist keeps the most viewed, and the rest are added up in one row. A cap
 * on new domains would instead let a flood shut the real ones out for good.
 */
@Injectable()
export class DomainPruner {
  constructor(
    private readonly dataSource: DataSource,
    scheduler: Scheduler,
  ) {
    scheduler.prune(SignUpCount, 'subscribers = 0');
    scheduler.every('Pruning referring domains', PAUSE_MS, () => this.prune(), FIRST_PAUSE_MS);
  }

  private async prune(): Promise<void> {
    const crowded = await this.dataSource.query<{ waitlist_id: number }[]>(
      `SELECT waitlist_id FROM view_counts WHERE dimension = 'domain' GROUP BY 1 HAVING count(*) > ${KEPT_DOMAINS}`,
    );
    for (const { waitlist_id } of crowded) await this.fold(waitlist_id);
  }

  private async fold(waitlistId: number): Promise<void> {
    const [largest] = await this.dataSource.query<{ views: string; value: string }[]>(
      `SELECT views, value FROM view_counts WHERE ${MAY_GO} ORDER BY views DESC, value DESC OFFSET ${KEPT_DOMAINS} LIMIT 1`,
      [waitlistId],
    );
    if (!largest) return;
    for (let last: string | null = ''; last !== null;) {
      const parameters: unknown[] = [waitlistId, largest.views, largest.value, last];
      [{ last }] = await this.dataSource.query<[{ last: string | null }]>(FOLD, parameters);
    }
  }
}
