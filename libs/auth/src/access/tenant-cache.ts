import { Injectable } from '@nestjs/common';
import { BatchedReader } from '@ropeline/database';
import { LRUCache } from 'lru-cache';
import { DataSource } from 'typeorm';
import { AccessChanges } from './access-changes';

interface Standing {
  id: number;
  workspace_id: string;
  suspended: boolean;
}

/** For routes without a key: whose a tenant is, and whether they are suspended. Without SQL once it is warm. */
@Injectable()
export class TenantCache {
  private readonly tenants = new LRUCache<number, Standing>({ max: 10_000 });
  private readonly rows = new BatchedReader<Standing>(
    (ids) =>
      this.dataSource.query(
        'SELECT t.id, workspace_id, suspended FROM tenants t JOIN workspaces w ON w.id = workspace_id WHERE t.id = ANY($1::int[]) AND deleted_at IS NULL',
        [ids],
      ),
    ({ id }) => String(id),
  );

  constructor(
    private readonly dataSource: DataSource,
    private readonly changes: AccessChanges,
  ) {
    changes.listen(() => this.tenants.clear());
  }

  async find(id: number): Promise<Standing | undefined> {
    const cached = this.changes.cachesAreCurrent ? this.tenants.get(id) : undefined;
    if (cached) return cached;
    const { generation } = this.changes;
    const row = await this.rows.read(String(id));
    if (row && generation === this.changes.generation) this.tenants.set(id, row);
    return row;
  }
}
