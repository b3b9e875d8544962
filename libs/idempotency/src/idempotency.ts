import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import {
  BatchedReader,
  prepared,
  pruneRegularly,
  type Repeating,
  type Rider,
  runAll,
  type Statement,
} from '@ropeline/database';
import { ApiError } from '@ropeline/errors';
import { DataSource } from 'typeorm';
import type { Attempt, IdempotencyRecord, StoredReply } from './attempt';

/**
 * Makes a repeated request get the first one's reply.
 *
 * Nothing is written before the work, so a crash leaves no key stuck. The record goes in the work's own transaction, and its
 * primary key settles a race between processes: the loser's work is rolled back, and it replays the winner's reply.
 */
@Injectable()
export class Idempotency implements OnModuleInit, OnApplicationShutdown {
  /** Within a process, repeats wait for the first and do not race it. */
  private readonly running = new Map<string, { attempt: Attempt; waiting: (() => void)[] }>();
  private readonly records = new BatchedReader<IdempotencyRecord>(
    (ids) => this.dataSource.query(prepared('SELECT * FROM idempotency_records WHERE id = ANY($1::text[])'), [ids]),
    ({ id }) => id,
  );
  private pruner?: Repeating;

  constructor(private readonly dataSource: DataSource) {}

  onModuleInit(): void {
    this.pruner = pruneRegularly(this.dataSource, 'idempotency_records', 'expires_at < now()');
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pruner?.stop();
  }

  /** Gives the reply to replay, or nothing if the request is to run. Either way, call `end` afterwards. */
  async begin(attempt: Attempt): Promise<StoredReply | undefined> {
    const first = this.running.get(attempt.id);
    if (first) await new Promise<void>((resolve) => first.waiting.push(resolve));
    // `end` hands the turn straight on, with the queue.
    this.running.set(attempt.id, { attempt, waiting: first?.waiting ?? [] });
    return this.findReplay(attempt);
  }

  end(attempt: Attempt): void {
    const turn = this.running.get(attempt.id);
    if (turn?.attempt !== attempt) return;
    const next = turn.waiting.shift();
    if (next) next();
    else this.running.delete(attempt.id);
  }

  /** Stores the reply to a write in that write's transaction. */
  riderFor(attempt: Attempt, replyTo: (result: unknown) => StoredReply): Rider<unknown, IdempotencyRecord> {
    return { rowsFor: (result) => [attempt.record(replyTo(result))], saving };
  }

  /** Stores a refusal. If another process has answered this key meanwhile, it gives that reply to send instead. */
  async recordRefusal(attempt: Attempt, refusal: StoredReply): Promise<StoredReply | undefined> {
    try {
      await runAll(this.dataSource.manager, saving([attempt.record(refusal)]));
      return undefined;
    } catch (error) {
      if (error instanceof ApiError && error.code === 'IDEMPOTENCY_IN_PROGRESS') return this.findReplay(attempt);
      throw error;
    }
  }

  private async findReplay(attempt: Attempt): Promise<StoredReply | undefined> {
    const record = await this.records.read(attempt.id);
    if (!record) return undefined;
    const now = new Date();
    if (record.expires_at > now) return attempt.replayOf(record);
    // It is in the way of the new one, and pruning has yet to reach it.
    await this.dataSource.query('DELETE FROM idempotency_records WHERE id = $1 AND expires_at <= $2', [record.id, now]);
    return undefined;
  }
}

function saving(records: IdempotencyRecord[]): Statement[] {
  return [
    {
      sql: prepared(
        'INSERT INTO idempotency_records SELECT * FROM json_populate_recordset(NULL::idempotency_records, $1) ORDER BY id',
      ),
      parameters: [JSON.stringify(records)],
      conflict: () => new ApiError('IDEMPOTENCY_IN_PROGRESS', 'Another request has this Idempotency-Key.'),
    },
  ];
}
