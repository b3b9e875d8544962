import { Injectable, type StreamableFile } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { missingScope, type RequestContext } from '@ropeline/auth';
import { Conditions, type Page, paginate, BY_CREATION, type Sort } from '@ropeline/database';
import { found } from '@ropeline/errors';
import type { Repository } from 'typeorm';
import { unguardFormula } from '../cells/formulas';
import { REASON_HEADING } from '../columns/headings';
import { csvFile } from '../export-file';
import { Import, ImportRow, RESOURCES } from './import.entities';
import type { ImportsQuery, ShownImport } from './imports.schemas';
import { Recorder } from './recorder';

const IN_FILE_ORDER = { row: { terms: [{ sql: 'row_number', type: 'bigint' }], direction: 'asc' } satisfies Sort };

/** A key sees the imports of what it may read. */
@Injectable()
export class ImportsService {
  constructor(
    @InjectRepository(Import) private readonly imports: Repository<Import>,
    @InjectRepository(ImportRow) private readonly rows: Repository<ImportRow>,
    private readonly recorder: Recorder,
  ) {}

  async list(context: RequestContext, query: ImportsQuery): Promise<Page<ShownImport>> {
    const wanted = query.resource ? [query.resource] : RESOURCES;
    const denials = wanted.map((resource) => missingScope(context.principal, `${resource}:read`));
    const readable = wanted.filter((_, index) => !denials[index]);
    if (readable.length === 0) throw denials[0]!;

    const where = new Conditions()
      .match('tenant_id = ?', context.tenantId)
      .match('resource = ANY(?)', readable)
      .match('waitlist = ?', query.waitlist);
    const { data, pagination } = await paginate(context, this.imports, { where, sorts: BY_CREATION }, query);
    return { data: await Promise.all(data.map((record) => this.shown(record))), pagination };
  }

  async get(context: RequestContext, id: string): Promise<ShownImport> {
    return this.shown(await this.find(context, id));
  }

  /** The reason comes first, where a row with too many cells cannot push it aside. */
  async failedRows(context: RequestContext, id: string): Promise<StreamableFile> {
    const { kept_bytes } = await this.find(context, id);
    const where = new Conditions().match('tenant_id = ?', context.tenantId).match('import_id = ?', id);
    return csvFile<ImportRow>({
      name: 'failed-rows',
      // Otherwise the header is the first of the stored rows.
      header: kept_bytes === 0 ? [REASON_HEADING] : undefined,
      fetchPage: (page) => paginate(context, this.rows, { where, sorts: IN_FILE_ORDER }, { ...page, sort_by: 'row' }),
      valuesOf: ({ reason, cells }) => [reason, ...(JSON.parse(cells) as string[]).map(unguardFormula)],
    });
  }

  private async find({ tenantId, principal }: RequestContext, id: string): Promise<Import> {
    const record = found(await this.imports.findOneBy({ id, tenant_id: tenantId }), 'import');
    const denial = missingScope(principal, `${record.resource}:read`);
    if (denial) throw denial;
    return record;
  }

  private async shown(stored: Import): Promise<ShownImport> {
    const record = await this.recorder.settled(stored);
    return { ...record, progress: record.rows / record.total_rows };
  }
}
