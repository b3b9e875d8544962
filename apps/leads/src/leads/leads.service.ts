import { Injectable } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import { BatchedReader, Conditions, containing, type Page, paginate, prepared, type Sort } from '@ropeline/database';
import { found } from '@ropeline/errors';
import { DataSource } from 'typeorm';
import { SEARCH_TEXT } from '../leads.schema';
import type { LeadOperation } from '../writing/lead-book';
import { LeadWriter } from '../writing/lead-writer';
import { type Lead, LEAD_SORTS, type LeadPatch, type LeadQuery, type NewLead } from './lead.schemas';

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
  private readonly reader = new BatchedReader<Lead>(
    (ids) => this.dataSource.query(prepared('SELECT * FROM leads WHERE id = ANY($1::text[])'), [ids]),
    ({ id }) => id,
  );

  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: LeadWriter,
  ) {}

  async get({ tenantId }: Caller, id: string): Promise<Lead> {
    const lead = await this.reader.read(id);
    return found(lead?.tenant_id === tenantId ? lead : undefined, 'lead');
  }

  list({ tenantId }: Caller, query: LeadQuery): Promise<Page<Lead>> {
    const where = new Conditions()
      .match('leads.tenant_id = ?', tenantId)
      .match('status = ?', query.status)
      .match('source = ?', query.source)
      .match('email = ?', query.email)
      .match('external_id = ?', query.external_id)
      .match('updated_at >= ?', query.updated_since)
      .match(`${SEARCH_TEXT} ILIKE ?`, containing(query.search));
    if (query.tag === undefined)
      return paginate(this.dataSource.manager, { from: 'leads', where, sorts: LEAD_SORTS }, query);

    const tagged = {
      columns: 'leads.*',
      from: 'lead_tags JOIN leads ON id = lead_id AND created_at = lead_created_at',
      where: where.match('lead_tags.tenant_id = ?', tenantId).match('tag = ?', query.tag),
      sorts: { ...LEAD_SORTS, created_at: TAGGED_BY_CREATION },
    };
    return paginate(this.dataSource.manager, tagged, query);
  }

  create(caller: Caller, data: NewLead): Promise<WrittenLead> {
    return this.write(caller, { op: 'create', data });
  }

  upsert(caller: Caller, data: NewLead): Promise<WrittenLead> {
    return this.write(caller, { op: 'upsert', data });
  }

  update(caller: Caller, id: string, data: LeadPatch): Promise<WrittenLead> {
    return this.write(caller, { op: 'update', target: { by: 'id', value: id }, data });
  }

  delete(caller: Caller, id: string): Promise<WrittenLead> {
    return this.write(caller, { op: 'delete', target: { by: 'id', value: id } });
  }

  private write({ tenantId, riders }: Caller, operation: LeadOperation): Promise<WrittenLead> {
    return this.writer.one(tenantId, operation, riders, ({ lead, effect }) => ({
      ...lead,
      isNew: effect === 'created',
    }));
  }
}
