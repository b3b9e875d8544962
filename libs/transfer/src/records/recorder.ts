import { Injectable } from '@nestjs/common';
import { audit, type RequestContext } from '@ropeline/auth';
import { BulkWrite, type CommitHook, NamedLocks, Scheduler, write } from '@ropeline/database';
import { soughtEmail } from '@ropeline/fields';
import { DataSource, type EntityManager } from 'typeorm';
import { REASON_HEADING } from '../columns/headings';

import type { Failure } from '../importing/contact-file';
import type { Counts } from '../importing/import.schemas';
import { Import, ImportRow, type Resource } from './import.entities';

const OUTDATED = `created_at < now() - interval '30 days'`;
/** Of failed rows: for one import, and for all of a tenant's earlier ones. */
const [MAX_KEPT_BYTES, MAX_EARLIER_BYTES] = [32 * 2 ** 20, 64 * 2 ** 20];
const ROW_OVERHEAD_BYTES = 200;
const ROWS_DELETED_AT_ONCE = 2_000;

export interface ImportTarget {
  resource: Resource;
  waitlist?: string;
}

/** Keeps the record of each import. A running one holds a lock, which ends with its process. */
@Injectable()
export class Recorder {
  constructor(
    private readonly dataSource: DataSource,
    private readonly locks: NamedLocks,
    scheduler: Scheduler,
  ) {
    scheduler.prune(Import, OUTDATED);
    scheduler.prune(ImportRow, OUTDATED);
  }

  async start(
    context: RequestContext,
    id: string,
    { resource, waitlist }: ImportTarget,
    file: { rowCount: number; headings: string[] },
  ): Promise<Recording> {
    const now = new Date();
    const record: Import = {
      ...{ id, tenant_id: context.tenantId, resource, waitlist: waitlist ?? null, state: 'running' },
      ...{ total_rows: file.rowCount, rows: 0, created: 0, updated: 0, unchanged: 0, failed: 0 },
      ...{ failed_rows_kept: 0, kept_bytes: 0, created_at: now, updated_at: now },
    };
    await this.makeRoom(context);
    const release = (await this.locks.tryLock(lockOf(id)))!;
    try {
      await this.inTurn(context, async (manager) => {
        await manager.insert(Import, record);
        const details = { resource, waitlist, rows: file.rowCount };
        await audit(manager, context, { action: 'import.started', target: { id }, details });
      });
    } catch (error) {
      await release();
      throw error;
    }
    return new Recording(record, file.headings, release);
  }

  /** The record as it is, given that an import which says it is running may have failed or lost its process. */
  async settled(record: Import): Promise<Import> {
    const release = record.state === 'running' ? await this.locks.tryLock(lockOf(record.id)) : undefined;
    if (!release) return record;
    await release();
    // It may also have completed since it was read.
    await this.dataSource.manager.update(Import, { id: record.id, state: 'running' }, { state: 'interrupted' });
    return (await this.dataSource.manager.findOneBy(Import, { id: record.id })) ?? record;
  }

  /** Lets go of the failed rows of the tenant's oldest imports. */
  private async makeRoom(context: RequestContext): Promise<void> {
    const { tenantId: tenant_id } = context;
    const excess = await this.inTurn(context, (manager) =>
      manager.query<{ id: string }[]>(
        `SELECT id FROM (
           SELECT id, sum(kept_bytes) OVER (ORDER BY created_at DESC, id DESC) AS bytes
           FROM imports WHERE tenant_id = $1 AND kept_bytes > 0
         ) newest WHERE bytes > ${MAX_EARLIER_BYTES}`,
        [tenant_id],
      ),
    );
    const sql = `DELETE FROM import_rows WHERE ctid = ANY(ARRAY(
      SELECT ctid FROM import_rows WHERE tenant_id = $1 AND import_id = $2 LIMIT ${ROWS_DELETED_AT_ONCE}))`;
    for (const { id } of excess) {
      for (let deleted = ROWS_DELETED_AT_ONCE; deleted === ROWS_DELETED_AT_ONCE;)
        [, deleted] = await this.inTurn(context, (manager) => manager.query<[unknown, number]>(sql, [tenant_id, id]));
      await this.inTurn(context, (manager) => manager.update(Import, { id }, { failed_rows_kept: 0, kept_bytes: 0 }));
    }
  }

  /** Without the request's hooks, which commit with the last chunk. */
  private inTurn<Result>({ workspaceId }: RequestContext, work: (manager: EntityManager) => Promise<Result>) {
    return write(this.dataSource, { workspaceId, isPatient: true, commitWith: [] }, work);
  }
}

/** One running import's record. */
export class Recording implements AsyncDisposable {
  constructor(
    private record: Import,
    private readonly headings: string[],
    private readonly release: () => Promise<void>,
  ) {}

  /** Commits the counts and a chunk's failed rows with that chunk. */
  progress(failures: () => Failure[], isLast: boolean): CommitHook<Counts, Counts> {
    let next: Import;
    return {
      rowsFor: (counts) => [counts],
      statementsFor: ([counts], manager) => {
        const { rows, created, updated, unchanged, failed } = counts!;
        const state = isLast ? 'completed' : 'running';
        next = { ...this.record, rows, created, updated, unchanged, failed, state, updated_at: new Date() };
        const kept = this.keep(failures(), next);
        return new BulkWrite(manager)
          .changes(Import, [{ before: this.record, after: next }])
          .insert(ImportRow, kept)
          .toStatements();
      },
      committed: () => (this.record = next),
    };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.release();
  }

  /** As many as there is room for, which are counted in `record`. */
  private keep(failures: Failure[], record: Import): ImportRow[] {
    const { tenant_id, id: import_id, created_at } = record;
    const kept: ImportRow[] = [];
    const add = (row_number: number, values: string[], reason: string, address?: string) => {
      const cells = JSON.stringify(values);
      const about = soughtEmail.safeParse(address).data ?? null;
      kept.push({ tenant_id, import_id, row_number, email: about, cells, reason, created_at });
      record.kept_bytes += ROW_OVERHEAD_BYTES + Buffer.byteLength(cells + reason);
    };
    for (const { note, cells, email: address } of failures) {
      if (record.kept_bytes >= MAX_KEPT_BYTES) break;
      if (record.kept_bytes === 0) add(0, this.headings, REASON_HEADING);
      add(note.row, cells, `Row ${note.row}: ${note.message}`, address);
      record.failed_rows_kept += 1;
    }
    return kept;
  }
}

function lockOf(id: string): string {
  return `running ${id}`;
}
