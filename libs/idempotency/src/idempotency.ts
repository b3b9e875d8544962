import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import {
  type BatchedReader,
  BulkWrite,
  type CommitHook,
  NamedLocks,
  readerBy,
  runAll,
  Scheduler,
  type Statement,
} from '@ropeline/database';
import { ApiError } from '@ropeline/errors';
import { DataSource, type EntityManager, LessThanOrEqual, type Repository } from 'typeorm';
import type { Attempt, StoredReply } from './attempt';
import { IdempotencyRecord } from './idempotency-record.entity';

const LONGEST_WAIT_MS = 10_000;
const LOCK_POLL_MS = 50;

interface Turn {
  attempt: Attempt;
  waiting: (() => void)[];
  unlock?: () => Promise<void>;
}

/**
 * Makes a repeated request get the first one's reply.
 *
 * Nothing is written before the work, so a crash leaves no key stuck. Where the record goes in the work's own transaction, its
 * primary key settles a race between processes: the loser's work is rolled back, and it replays the winner's reply. Any other
 * work holds a lock until its reply is recorded, and is repeated only if its process dies just before that.
 */
@Injectable()
export class Idempotency {
  /** Within a process, repeats wait for the first and do not race it. */
  private readonly running = new Map<string, Turn>();
  private readonly records: Repository<IdempotencyRecord>;
  private readonly reader: BatchedReader<IdempotencyRecord>;

  constructor(
    dataSource: DataSource,
    private readonly locks: NamedLocks,
    scheduler: Scheduler,
  ) {
    this.records = dataSource.getRepository(IdempotencyRecord);
    this.reader = readerBy(this.records, 'id');
    scheduler.prune(IdempotencyRecord, 'expires_at < now()');
  }

  /** Gives the reply to replay, or nothing if the request is to run. Either way, call `end` afterwards. */
  async begin(attempt: Attempt, needsLock: boolean): Promise<StoredReply | undefined> {
    const first = this.running.get(attempt.id);
    if (first) await new Promise<void>((resolve) => first.waiting.push(resolve));
    // `end` hands the turn straight on, with the queue.
    const turn: Turn = { attempt, waiting: first?.waiting ?? [] };
    this.running.set(attempt.id, turn);
    if (needsLock) turn.unlock = await this.lock(attempt);
    return this.findReplay(attempt);
  }

  end(attempt: Attempt): void {
    const turn = this.running.get(attempt.id);
    if (turn?.attempt !== attempt) return;
    const handOn = () => {
      const next = turn.waiting.shift();
      if (next) next();
      else this.running.delete(attempt.id);
    };
    if (turn.unlock) void turn.unlock().then(handOn);
    else handOn();
  }

  /** Stores the reply to a write in that write's transaction, if `replyTo` can tell it from the write's result. */
  commitHook(
    attempt: Attempt,
    replyTo: (result: unknown) => StoredReply | undefined,
  ): CommitHook<unknown, IdempotencyRecord> {
    return {
      rowsFor(result) {
        const reply = replyTo(result);
        return reply ? [attempt.record(reply)] : [];
      },
      statementsFor: insertStatements,
      progress: attempt.parts,
      committed: () => void (attempt.hasCommitted = true),
    };
  }

  /** Stores the reply to work that is done, in place of any that its write stored. */
  async recordDone(attempt: Attempt, reply: StoredReply): Promise<void> {
    await this.records.upsert(attempt.record(reply), ['id']);
  }

  /** Stores a refusal. If another process has answered this key meanwhile, it gives that reply to send instead. */
  async recordRefusal(attempt: Attempt, refusal: StoredReply): Promise<StoredReply | undefined> {
    const { manager } = this.records;
    try {
      await runAll(manager, insertStatements([attempt.record(refusal)], manager));
      return undefined;
    } catch (error) {
      if (error instanceof ApiError && error.code === 'IDEMPOTENCY_IN_PROGRESS') return this.findReplay(attempt);
      throw error;
    }
  }

  private async lock({ id }: Attempt): Promise<() => Promise<void>> {
    for (let waited = 0; waited <= LONGEST_WAIT_MS; waited += LOCK_POLL_MS) {
      const unlock = await this.locks.tryLock(`idempotency ${id}`);
      if (unlock) return unlock;
      await sleep(LOCK_POLL_MS);
    }
    throw inProgress();
  }

  private async findReplay(attempt: Attempt): Promise<StoredReply | undefined> {
    const record = await this.find(attempt.id);
    if (!record?.part_size) return record && attempt.replayOf(record);
    await attempt.parts.load(record, (id) => this.find(id));
    return undefined;
  }

  private async find(id: string): Promise<IdempotencyRecord | undefined> {
    const record = await this.reader.read(id);
    if (!record) return undefined;
    const now = new Date();
    if (record.expires_at > now) return record;
    // It is in the way of the new one, and pruning has yet to reach it.
    await this.records.delete({ id: record.id, expires_at: LessThanOrEqual(now) });
    return undefined;
  }
}

function insertStatements(records: IdempotencyRecord[], manager: EntityManager): Statement[] {
  // In order, so that two batches cannot each hold a key that the other waits for.
  records.sort((a, b) => (a.id < b.id ? -1 : 1));
  return new BulkWrite(manager).insert(IdempotencyRecord, records).toStatements(inProgress);
}

function inProgress(): ApiError {
  return new ApiError('IDEMPOTENCY_IN_PROGRESS', 'Another request has this Idempotency-Key.');
}
