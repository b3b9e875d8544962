import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { DataSource, type EntityTarget, type ObjectLiteral } from 'typeorm';
import { repeat, type Repeating } from './repeat';
import { tableOf } from './table';

const PRUNING_PAUSE_MS = 60_000;
/** A server that is often restarted must get to its pruning too. */
const FIRST_PRUNING_MS = 2_000;
const ROWS_AT_ONCE = 2_000;

/** Owns the process's timers, and stops them before the database closes. Work that must not be lost is a job, not a timer. */
@Injectable()
export class Scheduler implements OnApplicationShutdown {
  private readonly stoppers: Repeating['stop'][] = [];
  private isStopping = false;

  constructor(private readonly dataSource: DataSource) {}

  /** Runs a task in every process, with a pause between runs. */
  every(name: string, pauseMs: number, task: () => Promise<unknown>, firstPauseMs = pauseMs): void {
    this.stoppers.push(repeat(name, pauseMs, task, firstPauseMs).stop);
  }

  /** As `every`, and once more at shutdown, for a task that saves what has gathered in memory. */
  flushEvery(name: string, pauseMs: number, task: () => Promise<unknown>): void {
    this.stoppers.push(repeat(name, pauseMs, task).finish);
  }

  /** Every minute, deletes the entity's rows for which the SQL condition holds. */
  prune(entity: EntityTarget<ObjectLiteral>, outdated: string): void {
    const { name } = tableOf(this.dataSource.manager, entity);
    // A few at a time, so that nothing waits long, and skipping those that another process is deleting.
    const sql = `DELETE FROM ${name} WHERE ctid = ANY(ARRAY(
      SELECT ctid FROM ${name} WHERE ${outdated} LIMIT ${ROWS_AT_ONCE} FOR UPDATE SKIP LOCKED))`;
    const prune = async () => {
      for (let deleted = ROWS_AT_ONCE; deleted === ROWS_AT_ONCE && !this.isStopping;)
        [, deleted] = await this.dataSource.query<[unknown, number]>(sql);
    };
    this.stoppers.push(repeat(`Pruning ${name}`, PRUNING_PAUSE_MS, prune, FIRST_PRUNING_MS).stop);
  }

  async onApplicationShutdown(): Promise<void> {
    this.isStopping = true;
    await Promise.all(this.stoppers.map((stop) => stop()));
  }
}
