import { hash } from 'node:crypto';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { AuditTrail, type RequestContext } from '@ropeline/auth';
import { newId } from '@ropeline/database';
import {
  ContactFile,
  exportFile,
  Importer,
  type ImportQuery,
  type ImportSummary,
  type Upload,
} from '@ropeline/transfer';
import type { LeadFilters } from '../leads/lead.schemas';
import { LeadsService } from '../leads/leads.service';
import { LEAD_EVENTS } from '../writing/lead-events';
import { hasIdentity, type LeadImport, LEAD_FINDERS, soughtBy } from '../writing/lead-rules';
import { LeadWriter } from '../writing/lead-writer';
import { EXPORT_COLUMNS, IMPORTED_FIELDS, type ImportedLead, LEAD_FORMAT } from './lead-format';

/** The prefix, and the part of an id that is its time. */
const ID_TIME_LENGTH = 'lead_'.length + 12;

@Injectable()
export class LeadTransferService {
  constructor(
    private readonly leads: LeadsService,
    private readonly writer: LeadWriter,
    private readonly importer: Importer,
    private readonly trail: AuditTrail,
  ) {}

  async import(context: RequestContext, upload: Upload, query: ImportQuery): Promise<ImportSummary> {
    const { tenantId } = context;
    await using file = await ContactFile.open(upload, LEAD_FORMAT, query);
    return await this.importer.run(context, file, {
      target: { resource: 'leads' },
      writer: this.writer,
      owner: tenantId,
      operationFor(data, importId): LeadImport {
        const ids = idsOf(tenantId, data);
        const identity = { ids, newId: ids?.at(-1) ?? newId('lead'), fingerprint: fingerprintOf(data) };
        return { op: 'import', data, importId, existing: query.existing, ...identity };
      },
      resultOf: ({ effect, lead, previous }) => ({ effect, record: lead, previous }),
      finders: LEAD_FINDERS,
      soughtBy,
      shownFields: IMPORTED_FIELDS,
      completedEvent: (payload) => LEAD_EVENTS.create('import.completed', tenantId, payload),
    });
  }

  async export(context: RequestContext, filters: LeadFilters): Promise<StreamableFile> {
    await this.trail.record(context, { action: 'export.started', target: { type: 'leads' } });
    const query = { ...filters, sort_by: 'created_at', sort_dir: 'asc' } as const;
    return exportFile('leads', EXPORT_COLUMNS, (page) => this.leads.list(context, { ...query, ...page }));
  }
}

/** A lead from another workspace's export gets an id derived from its old one, by which the next import of that file finds it. */
function idsOf(tenantId: number, { exported_id: old }: ImportedLead): string[] | undefined {
  if (!old) return undefined;
  const derived =
    old.slice(0, ID_TIME_LENGTH) + hash('sha256', `${tenantId} ${old}`).slice(0, old.length - ID_TIME_LENGTH);
  return [old, derived];
}

/** Of a row with no id, email or phone: the same for rows that agree in every column, in whatever order those are. */
function fingerprintOf(data: ImportedLead): string | undefined {
  if (data.exported_id || hasIdentity(data) || data.phone) return undefined;
  const metadata = Object.entries(data.metadata ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  const fields = Object.entries({ ...data, metadata, tags: data.tags?.toSorted() }).sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  return hash('sha256', JSON.stringify(Object.fromEntries(fields)), 'base64url');
}
