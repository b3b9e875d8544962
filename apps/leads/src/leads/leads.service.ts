import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { RequestContext } from '@ropeline/auth';
import {
  type BatchedReader,
  Conditions,
  type Listing,
  type Page,
  paginate,
  readerBy,
  type Sort,
} from '@ropeline/database';
import { found } from '@ropeline/errors';
import type { Repository } from 'typeorm';
import type { LeadOperation } from '../writing/lead-rules';
import { LeadWriter } from '../writing/lead-writer';
import { Lead } from './lead.entity';
import { LEAD_SORTS, leadFiltersSchema, type LeadPatch, type LeadQuery, type NewLead } from './lead.schemas';

export type WrittenLead = Lead & { isNew: boolean };

/** The default order again, by the tag table's columns, so that a page of a tag reads only its own rows. */
const TAGGED_BY_CREATION: Sort = {
  terms: [
    { sql: 'lead_created_at', type: 'timestamptz' },
    { sql: 'lead_id', type: 'text' },
  ],
  direction: 'desc',
};

@Injectable()
export class LeadsService {
  private readonly reader: BatchedReader<Lead>;

  constructor(
    @InjectRepository(Lead) private readonly leads: Repository<Lead>,
    private readonly writer: LeadWriter,
  ) {
    this.reader = readerBy(leads, 'id');
  }

  async get({ tenantId }: RequestContext, id: string): Promise<Lead> {
    const lead = await this.reader.read(id);
    return found(lead?.tenant_id === tenantId ? lead : undefined, 'lead');
  }

  list(context: RequestContext, query: LeadQuery): Promise<Page<Lead>> {
    const where = new Conditions()
      .match('leads.tenant_id = ?', context.tenantId)
      .match('id = ANY(?)', query.ids?.split(','))
      .match('status = ?', query.status)
      .match('source = ?', query.source)
      .match('email = ?', query.email)
      .match('external_id = ?', query.external_id)
      .match('import_id = ?', query.import_id)
      .match('updated_at >= ?', query.updated_since)
      .match('updated_at <= ?', query.updated_until)
      .search('search_text', query.search);
    const tally = query.page ? tallyFor(context.tenantId, query) : undefined;
    if (query.tag === undefined) return paginate(context, this.leads, { where, sorts: LEAD_SORTS, tally }, query);

    const tagged = {
      join: 'JOIN lead_tags ON id = lead_id AND created_at = lead_created_at',
      where: where.match('lead_tags.tenant_id = ?', context.tenantId).match('tag = ?', query.tag),
      sorts: { ...LEAD_SORTS, created_at: TAGGED_BY_CREATION },
      tally,
    };
    return paginate(context, this.leads, tagged, query);
  }

  create(context: RequestContext, data: NewLead): Promise<WrittenLead> {
    return this.write(context, { op: 'create', data });
  }

  upsert(context: RequestContext, data: NewLead, ifMatch?: string): Promise<WrittenLead> {
    return this.write(context, { op: 'upsert', data, ifMatch });
  }

  update(context: RequestContext, id: string, data: LeadPatch, ifMatch?: string): Promise<WrittenLead> {
    return this.write(context, { op: 'update', target: { by: 'id', value: id }, data, ifMatch });
  }

  delete(context: RequestContext, id: string, ifMatch?: string): Promise<WrittenLead> {
    return this.write(context, { op: 'delete', target: { by: 'id', value: id }, ifMatch });
  }

  private write(context: RequestContext, operation: LeadOperation): Promise<WrittenLead> {
    return this.writer.one(context, context.tenantId, operation, ({ lead, effect }) => ({
      isNew: effect === 'created',
      ...lead,
    }));
  }
}

/** Writes keep counts by status and source, and by tag. Any other filter has to count its leads. */
function tallyFor(tenantId: number, query: LeadQuery): Listing<string>['tally'] {
  const filters = leadFiltersSchema.keyof().options.filter((filter) => query[filter] !== undefined);
  const where = new Conditions().match('tenant_id = ?', tenantId);
  if (filters.every((filter) => filter === 'status' || filter === 'source')) {
    where.match('status = ?', query.status).match('source = ?', query.source);
    return { table: 'lead_counts', column: 'leads', where };
  }
  if (filters.some((filter) => filter !== 'tag')) return undefined;
  return { table: 'lead_tag_counts', column: 'leads', where: where.match('tag = ?', query.tag) };
}
