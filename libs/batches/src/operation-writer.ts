import { Injectable } from '@nestjs/common';
import {
  BatchedWriter,
  inOrder,
  type PartedWrite,
  type PendingWrite,
  runAll,
  type Statement,
  type WriteContext,
  writeInParts,
} from '@ropeline/database';
import { type ApiError, withoutErrors } from '@ropeline/errors';
import { type Event, forgetStatements, publishStatements, type Subject } from '@ropeline/events';
import type { Room } from '@ropeline/platform';
import { DataSource, type EntityManager } from 'typeorm';
import { type Bulk, Part, STEP_OPERATIONS } from './parts';

export type Effect = 'created' | 'updated' | 'unchanged' | 'deleted';

/** One request's operations, in order, on the records of one owner, such as a tenant or a waitlist. */
export interface WriteRequest<Operation> {
  owner: number;
  operations: readonly Operation[];
  /** An import has one event of its own, and reports no records. */
  isImport?: boolean;
  /** Works out the outcomes and saves nothing. */
  dryRun?: boolean;
  /** For a dry run in several requests: how many records the earlier ones would have made. */
  unsavedRecords?: number;
}

/** One owner's rules, applied in memory to the records that the operations could touch. A refused operation changes nothing. */
export interface Rules<Row, Operation, Outcome> {
  /** How many of the tenant's webhooks are on. */
  readonly webhooks: number;
  /** Where the plan caps such records: each new one takes a place here, and each deleted one gives its place back. */
  room?: Room;
  load(row: Row): void;
  apply(operation: Operation): Outcome | ApiError;
}

interface Revisable<Row, Operation> extends WriteRequest<Operation> {
  /** For a dry run in several requests: gives the stored records as the earlier ones would have left them. */
  revise?(stored: Row[]): Row[];
}

interface Queued<Operation, Outcome> extends WriteRequest<Operation> {
  /** It ends once it has done enough for one transaction, and so may have fewer outcomes than operations. */
  isPart?: true;
  present(outcomes: (Outcome | ApiError)[]): unknown;
}

/** How the outcomes of many operations become their request's reply. */
export interface Presenter<Outcome, Result, Reply> extends Pick<
  PartedWrite<Result, Reply>,
  'check' | 'abridge' | 'reply'
> {
  present: (outcome: Outcome | ApiError) => Result;
}

/** A request that updates a record many times tells of it once, as it was left. Each event would carry the whole record. */
function lastOfEach(events: Event[]): Event[] {
  const updates = events.filter(({ type }) => type.endsWith('.updated'));
  const last = new Map(updates.map((event) => [event.subject, event]));
  return events.filter((event) => !event.type.endsWith('.updated') || last.get(event.subject) === event);
}

/**
 * The one path for every write to a kind of record, so that single calls, batches and imports follow the same rules: lock the
 * owners, load what the operations could touch, apply the rules in memory, save the net changes, and announce them.
 *
 * An owner's writes take turns, a whole batch at a time, so its counts, numbers and unique values have no races.
 */
@Injectable()
export abstract class OperationWriter<Row, Operation, Outcome, OwnerRules extends Rules<Row, Operation, Outcome>> {
  private readonly writer: BatchedWriter<Queued<Operation, Outcome>, unknown>;

  constructor(dataSource: DataSource) {
    this.writer = new BatchedWriter(dataSource, this.run.bind(this), { ownerOf: ({ owner }) => owner });
  }

  /** Rejects with the operation's error, if it has one. The reply is made in the transaction, which may have to store it. */
  one<Reply>(
    context: WriteContext,
    owner: number,
    operation: Operation,
    present: (outcome: Outcome) => Reply,
  ): Promise<Reply> {
    const request: Queued<Operation, Outcome> = {
      owner,
      operations: [operation],
      present: ([outcome]) => (outcome instanceof Error ? outcome : present(outcome as Outcome)),
    };
    return this.writer.write(request, context) as Promise<Reply>;
  }

  /** In one transaction, however long that takes. */
  many<Reply>(
    context: WriteContext,
    request: Revisable<Row, Operation>,
    present: (outcomes: (Outcome | ApiError)[]) => Reply,
  ): Promise<Reply> {
    return this.writer.writeAlone({ ...request, present }, context) as Promise<Reply>;
  }

  /** In one transaction, unless the records are so heavy that it would keep others waiting. Its route must not be `atomic`. */
  inParts<Result, Reply>(
    context: WriteContext,
    { owner, operations }: WriteRequest<Operation>,
    { present, ...presenter }: Presenter<Outcome, Result, Reply>,
  ): Promise<Reply> {
    const rest = (done: number): Queued<Operation, Outcome> => ({
      owner,
      operations: operations.slice(done),
      isPart: true,
      present: (outcomes) => outcomes.map(present),
    });
    return writeInParts(context, {
      ...presenter,
      count: operations.length,
      writePart: (partContext, done) => this.writer.writeAlone(rest(done), partContext) as Promise<Result[]>,
    });
  }

  /**
   * Locks each owner that still exists, in order, so that two batches cannot each hold one that the other waits for.
   *
   * @param numbersByOwner How many of its operations take a number.
   */
  protected abstract lock(
    manager: EntityManager,
    numbersByOwner: Map<number, number>,
  ): Promise<Map<number, OwnerRules>>;
  protected abstract takesNumber(operation: Operation): boolean;
  /** Gives the room under their plans' cap of the owners that may gain a record. */
  protected abstract lockRooms(manager: EntityManager, owners: number[]): Promise<Map<number, Room>>;
  protected abstract mayCreate(operation: Operation): boolean;
  /** @param rules There from a part's second step on, with the work of the steps before, which is not yet saved. */
  protected abstract load(
    manager: EntityManager,
    requests: WriteRequest<Operation>[],
    rules: Map<number, OwnerRules> | undefined,
  ): Promise<Row[]>;
  protected abstract bulkOf(outcome: Outcome): Bulk;
  protected abstract ownerOf(row: Row): number;
  protected abstract ownerGone(): ApiError;
  /** It may run the first of them itself, and gives the rest. */
  protected abstract saveStatements(
    manager: EntityManager,
    rules: OwnerRules[],
    outcomes: Outcome[],
  ): Statement[] | Promise<Statement[]>;
  /** For what only the database can tell of the saved records. Without it, they are saved in the round trip of the commit. */
  protected readBack?(manager: EntityManager, outcomes: Outcome[]): Promise<void>;
  protected abstract eventsOf(outcome: Outcome): Event[];
  /** What else the outcomes set off, such as mail. Like events, it leaves imports out. */
  protected followUpStatements?(outcomes: Outcome[]): Statement[];
  /** The subjects of the events about a record that this outcome deleted. */
  protected abstract deletedSubjectOf(outcome: Outcome): Subject | Subject[] | undefined;

  private async run(manager: EntityManager, requests: Queued<Operation, Outcome>[]): Promise<PendingWrite<unknown[]>> {
    const { rules, outcomes } = await (requests[0]!.isPart
      ? this.applyPart(manager, requests[0]!)
      : this.apply(manager, requests, () => this.lockFor(manager, requests)));
    const outcomesOf = (isWanted: (request: WriteRequest<Operation>) => unknown) =>
      withoutErrors(outcomes.filter((_, index) => isWanted(requests[index]!)).flat());
    const replies = () => requests.map((request, index) => request.present(outcomes[index]!));
    // Only `many` takes a dry run, so it has its transaction to itself.
    if (requests[0]?.dryRun) return { result: replies(), statements: [] };

    const done = outcomesOf(() => true);
    const announced = outcomesOf(({ isImport }) => !isImport);
    const unsent = await this.saveStatements(manager, [...rules.values()], done);
    if (this.readBack)
      await inOrder(
        () => runAll(manager, unsent.splice(0)),
        () => this.readBack!(manager, announced),
      );

    const followUps = this.followUpStatements?.(announced) ?? [];
    for (const room of new Set(Array.from(rules.values(), ({ room }) => room)))
      followUps.push(...(room?.warningStatements() ?? []));
    const events = requests.flatMap(({ owner, isImport }, index) => {
      if (isImport || !rules.get(owner)?.webhooks) return [];
      return lastOfEach(withoutErrors(outcomes[index]!).flatMap((outcome) => this.eventsOf(outcome)));
    });
    const deleted = done.flatMap((outcome) => this.deletedSubjectOf(outcome) ?? []);
    return {
      result: replies(),
      statements: [...unsent, ...followUps, ...publishStatements(events), ...forgetStatements(deleted)],
    };
  }

  private async lockFor(manager: EntityManager, requests: WriteRequest<Operation>[]): Promise<Map<number, OwnerRules>> {
    const counts = new Map<number, number>();
    for (const { owner, operations } of requests)
      counts.set(owner, (counts.get(owner) ?? 0) + operations.filter((each) => this.takesNumber(each)).length);
    const growing = requests.filter(({ operations }) => operations.some((each) => this.mayCreate(each)));
    const [rooms, rules] = await inOrder(
      () => this.lockRooms(manager, [...new Set(growing.map(({ owner }) => owner))]),
      () => this.lock(manager, counts),
    );
    for (const [owner, room] of rooms) {
      room.used += requests[0]!.unsavedRecords ?? 0;
      if (rules.has(owner)) rules.get(owner)!.room = room;
    }
    return rules;
  }

  /** Loads what the requests could touch, and applies them. The first time, the lock shares its round trip. */
  private async apply(
    manager: EntityManager,
    requests: Revisable<Row, Operation>[],
    lock: () => Promise<Map<number, OwnerRules>>,
    held?: Map<number, OwnerRules>,
  ) {
    const [rules, stored] = await inOrder(
      () => (held ? Promise.resolve(held) : lock()),
      () => this.load(manager, requests, held),
    );
    for (const row of requests[0]!.revise?.(stored) ?? stored) rules.get(this.ownerOf(row))?.load(row);
    const outcomes = requests.map(({ owner, operations }) =>
      operations.map((operation) => rules.get(owner)?.apply(operation) ?? this.ownerGone()),
    );
    return { rules, outcomes };
  }

  /** A few operations at a time, because only the stored records can tell how heavy they are. */
  private async applyPart(manager: EntityManager, request: WriteRequest<Operation>) {
    const { owner, operations } = request;
    const lock = () => this.lockFor(manager, [request]);
    const done: (Outcome | ApiError)[] = [];
    let rules: Map<number, OwnerRules> | undefined;
    const part = new Part();
    do {
      const step = { owner, operations: operations.slice(done.length, done.length + STEP_OPERATIONS) };
      const applied = await this.apply(manager, [step], lock, rules);
      rules = applied.rules;
      done.push(...applied.outcomes[0]!);
      for (const outcome of withoutErrors(applied.outcomes[0]!))
        part.add(this.bulkOf(outcome), rules.get(owner)!.webhooks);
    } while (done.length < operations.length && !part.isFull);
    return { rules, outcomes: [done] };
  }
}
