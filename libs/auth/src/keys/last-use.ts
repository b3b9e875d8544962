import { Injectable } from '@nestjs/common';
import { Scheduler } from '@ropeline/database';
import { DataSource } from 'typeorm';

const WRITE_INTERVAL_MS = 2_000;

/** Keeps `last_used_at` true to within a few seconds, with no I/O on a request's path. */
@Injectable()
export class LastUse {
  private used = new Set<string>();

  constructor(
    private readonly dataSource: DataSource,
    scheduler: Scheduler,
  ) {
    scheduler.flushEvery('LastUse', WRITE_INTERVAL_MS, () => this.write());
  }

  note(keyId: string): void {
    this.used.add(keyId);
  }

  private async write(): Promise<void> {
    if (this.used.size === 0) return;
    const ids = [...this.used];
    this.used = new Set();
    // Locked in order, because other processes are writing the same keys.
    await this.dataSource.query(
      `UPDATE api_keys SET last_used_at = now()
       WHERE id IN (SELECT id FROM api_keys WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE)`,
      [ids],
    );
  }
}
