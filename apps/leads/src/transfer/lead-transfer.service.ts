import { hash } from 'node:crypto';
import { Injectable, type StreamableFile } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { exportFile, importFile, type ImportQuery, type ImportSummary, type Upload } from '@ropeline/transfer';
import type { LeadFilters } from '../leads/lead.schemas';
import { LeadsService } from '../leads/leads.service';
import { LEAD_EVENTS } from '../writing/lead-events';
import type { LeadOperation } from '../writing/lead-rules';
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

  import(context: RequestContext, upload: Upload, query: ImportQuery): Promise<ImportSummary> {
    const { tenantId } = context;
    return importFile(context, upload, query, LEAD_FORMAT, {
      writer: this.writer,
      owner: tenantId,
      operationFor: (lead) => operationFor(tenantId, lead),
      completedEvent: (summary) => LEAD_EVENTS.create('import.completed', tenantId, { resource: 'leads', ...summary }),
    });
  }

  export(context: RequestContext, filters: LeadFilters): Promise<StreamableFile> {
    const query = { ...filters, sort_by: 'created_at', sort_dir: 'asc' } as const;
    return exportFile('leads', EXPORT_COLUMNS, (page) => this.leads.list(context, { ...query, ...page }));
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
