import { Injectable } from '@nestjs/common';
import { Scheduler } from '@ropeline/database';
import { DataSource } from 'typeorm';
import type { SubscriberOperation } from '../writing/operations';
import { SubscriberWriter } from '../writing/subscriber-writer';
import { IS_UNCONFIRMED, UNCONFIRMED_DAYS } from './subscriber.entity';

const ROWS_AT_ONCE = 200;
const ROUNDS_AT_ONCE = 50;
const [FIRST_PAUSE_MS, PAUSE_MS] = [2_000, 60_000];

const OUTDATED = `
  SELECT waitlist_id, json_agg(json_build_object('id', id, 'etag', etag)) AS subscribers FROM (
    SELECT waitlist_id, id, etag FROM subscribers
    WHERE (${IS_UNCONFIRMED}) AND joined_at < now() - interval '${UNCONFIRMED_DAYS} days'
      AND (SELECT deleted_at IS NULL FROM waitlists WHERE id = waitlist_id)
    ORDER BY joined_at LIMIT ${ROWS_AT_ONCE}) outdated
  GROUP BY 1`;

interface Outdated {
  waitlist_id: number;
  subscribers: { id: string; etag: string }[];
}

/** Deletes sign-ups that were never confirmed, as any other deletion does: with their events, counts and mails. */
@Injectable()
export class UnconfirmedPruner {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: SubscriberWriter,
    scheduler: Scheduler,
  ) {
    scheduler.every('Pruning unconfirmed sign-ups', PAUSE_MS, () => this.prune(), FIRST_PAUSE_MS);
  }

  private async prune(): Promise<void> {
    for (let round = 0; round < ROUNDS_AT_ONCE; round++) {
      const lists = await this.dataSource.query<Outdated[]>(OUTDATED);
      if (lists.length === 0) return;
      for (const { waitlist_id: owner, subscribers } of lists) {
        // The ETag spares someone who confirms at the last moment.
        const operations = subscribers.map(({ id, etag }): SubscriberOperation => ({
          op: 'delete',
          target: { by: 'id', value: id },
          ifMatch: etag,
        }));
        await this.writer.many({ workspaceId: undefined, commitWith: [] }, { owner, operations }, () => undefined);
      }
    }
  }
}
