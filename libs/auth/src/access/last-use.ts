import { Injectable } from '@nestjs/common';
import { Scheduler } from '@ropeline/database';
import { DataSource } from 'typeorm';
import type { WorkspacePrincipal } from '../principal';

const WRITE_INTERVAL_MS = 2_000;

/** Keeps a key's `last_used_at` and a member's `last_seen_at` true to within a few seconds, with no I/O on a request's path. */
@Injectable()
export class LastUse {
  private readonly used = { key: new Set<string>(), member: new Set<string>() };

  constructor(
    private readonly dataSource: DataSource,
    scheduler: Scheduler,
  ) {
    scheduler.flushEvery('LastUse', WRITE_INTERVAL_MS, async () => {
      await this.write(this.used.key, 'api_keys', 'last_used_at');
      await this.write(this.used.member, 'members', 'last_seen_at');
    });
  }

  note({ type, id }: WorkspacePrincipal): void {
    this.used[type].add(id);
  }

  private async write(used: Set<string>, table: string, column: string): Promise<void> {
    if (used.size === 0) return;
    const ids = [...used];
    used.clear();
    // Locked in order, because other processes are writing the same rows.
    await this.dataSource.query(
      `UPDATE ${table} SET ${column} = now()
       WHERE id IN (SELECT id FROM ${table} WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE)`,
      [ids],
    );
  }
}
