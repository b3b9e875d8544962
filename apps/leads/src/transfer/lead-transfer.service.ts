import { hash } from 'node:crypto';
import { Injectable, type StreamableFile } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import {
  EXPORT_PAGE_ROWS,
  exportFile,
  importCompleted,
  importFile,
  type ImportQuery,
  type ImportSummary,
  type Upload,
} from '@ropeline/csv';
import type { LeadFilters } from '../leads/lead.schemas';
import { LeadsService } from '../leads/leads.service';
import type { LeadOperation } from '../writing/lead-book';
import { LeadWriter } from '../writing/lead-writer';
import { EXPORT_COLUMNS, type ImportedLead, LEAD_FORMAT } from './lead-format';

/** The prefix, and the part of an id that is its time. */
const ID_TIME_LENGTH = 'lead_'.length + 12;

@Injectable()
export class LeadTransferService {
  constructor(
    private readonly leads: LeadsService,
    private readonly writer: LeadWriter,
  ) {}

  import({ tenantId, riders }: Caller, upload: Upload, query: ImportQuery): Promise<ImportSummary> {
    return importFile(upload, query, LEAD_FORMAT, {
      writer: this.writer,
      owner: tenantId,
      operationFor: (lead) => operationFor(tenantId, lead),
      riders: [...riders, importCompleted(tenantId, { resource: 'leads' })],
    });
  }

  export(caller: Caller, filters: LeadFilters): Promise<StreamableFile> {
    const query = { ...filters, sort_by: 'created_at', sort_dir: 'asc', limit: EXPORT_PAGE_ROWS } as const;
    return exportFile('leads', EXPORT_COLUMNS, (cursor) => this.leads.list(caller, { ...query, cursor }));
  }
}

/** A lead from another workspace's export gets an id derived from its old one, by which the next import of that file finds it. */
function operationFor(tenantId: number, data: ImportedLead): LeadOperation {
  const { exported_id: old } = data;
  if (!old) return { op: 'import', data };
  const derived =
    old.slice(0, ID_TIME_LENGTH) + hash('sha256', `${tenantId} ${old}`).slice(0, old.length - ID_TIME_LENGTH);
  return { op: 'import', data, ids: [old, derived] };
}
