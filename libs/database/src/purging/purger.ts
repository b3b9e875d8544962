import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { DataSource, type EntityTarget, IsNull, Not } from 'typeorm';
import { deleteOwnedRows, type InTurn } from './owned-rows';
import { Scheduler } from '../scheduler';
import { type ShareHolder, sharesOf } from '../shares/shares';
import { tableOf } from '../table';
import { retryingDeadlocks } from '../write';

/** Most purges end within this, and so before their request's reply. */
const LONGEST_WAIT_MS = 2_000;
const [FIRST_SWEEP_MS, SWEEP_PAUSE_MS] = [2_000, 60_000];

interface Deletable {
  id: string | number;
  deleted_at: Date | null;
}

/** Deletes a row that has been marked. What is left after a short wait goes on in the background. */
export type Purge<Row> = (holder: ShareHolder, row: Row) => Promise<void>;

/**
 * Deletes rows that own many others, a few of those at a time: one cascade would keep everyone waiting. The row is first marked
 * in its `DeletedColumn`, which hides it, and by which any process finishes a purge that was cut short.
 */
@Injectable()
export class Purger implements OnApplicationShutdown {
  private readonly running = new Map<string, Promise<void>>();
  private isStopping = false;

  constructor(
    private readonly dataSource: DataSource,
    private readonly scheduler: Scheduler,
  ) {}

  /** @param tidyUp For what no foreign key leads to. It runs once all that belongs to the row is gone. */
  of<Row extends Deletable>(
    entity: EntityTarget<Row>,
    tidyUp?: (inTurn: InTurn, row: Row) => Promise<void>,
  ): Purge<Row> {
    const { name } = tableOf(this.dataSource.manager, entity);
    const purge = (holder: ShareHolder, row: Row) => {
      const key = `${name} ${row.id}`;
      const started =
        this.running.get(key) ?? this.purge(holder, name, row, tidyUp).finally(() => this.running.delete(key));
      this.running.set(key, started);
      return started;
    };

    this.scheduler.every(
      `Purging ${name}`,
      SWEEP_PAUSE_MS,
      async () => {
        const marked = await this.dataSource.manager.find<Deletable>(entity, {
          where: { deleted_at: Not(IsNull()) },
          withDeleted: true,
        });
        for (const row of marked) await purge({ workspaceId: undefined }, row as Row);
      },
      FIRST_SWEEP_MS,
    );
    // The deletion stands whatever happens here, and the next sweep reports a failure that lasts.
    return (holder, row) =>
      Promise.race([purge(holder, row).catch(() => undefined), sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
  }

  async onApplicationShutdown(): Promise<void> {
    this.isStopping = true;
    await Promise.allSettled(this.running.values());
  }

  private async purge<Row extends Deletable>(
    { workspaceId }: ShareHolder,
    name: string,
    row: Row,
    tidyUp?: (inTurn: InTurn, row: Row) => Promise<void>,
  ): Promise<void> {
    const inTurn: InTurn = (sql, parameters) => {
      if (this.isStopping) throw new Error('The server is stopping.');
      return sharesOf(this.dataSource).run({ workspaceId, hasBegun: true }, (manager) =>
        retryingDeadlocks(() => manager.query(sql, parameters)),
      );
    };
    await deleteOwnedRows(inTurn, name, row.id);
    await tidyUp?.(inTurn, row);
    await inTurn(`DELETE FROM ${name} WHERE id = $1`, [row.id]);
  }
}
