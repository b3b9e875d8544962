import { Body, Controller, Get, NotFoundException, Param, Patch, Post, Req } from '@nestjs/common';
import { newId } from '@ropeline/database';
import { searchTextOf } from '@ropeline/fields';
import { DataSource, type EntityManager } from 'typeorm';
import { z } from 'zod';
import type { AuthedRequest } from '../serve-baseline';
import { Lead, publish } from './entities';

const leadSchema = z
  .strictObject({ name: z.string().max(255), email: z.email().toLowerCase(), company: z.string().max(255) })
  .partial();
type LeadFields = z.infer<typeof leadSchema>;

@Controller('v1/leads')
export class LeadsController {
  constructor(private readonly dataSource: DataSource) {}

  @Get()
  async list(@Req() { account }: AuthedRequest) {
    const leads = await this.dataSource
      .getRepository(Lead)
      .find({ where: { tenant_id: account.tenant }, order: { created_at: 'DESC', id: 'DESC' }, take: 21 });
    return { success: true, data: leads.slice(0, 20), pagination: { has_more: leads.length > 20 } };
  }

  @Get(':id')
  async get(@Req() { account }: AuthedRequest, @Param('id') id: string) {
    const lead = await this.dataSource.getRepository(Lead).findOneBy({ id, tenant_id: account.tenant });
    if (!lead) throw new NotFoundException();
    return { success: true, data: lead };
  }

  @Post()
  create(@Req() { account: { tenant } }: AuthedRequest, @Body({ schema: leadSchema }) fields: LeadFields) {
    return this.dataSource.transaction(async (manager) => {
      const [now, change] = [new Date(), await nextChange(manager, tenant)];
      const lead = {
        ...fields,
        id: newId('lead'),
        tenant_id: tenant,
        change,
        status: 'new',
        tags: [],
        metadata: {},
        created_at: now,
        updated_at: now,
      };
      await manager.getRepository(Lead).insert({ ...lead, search_text: searchTextOf(lead) });
      await manager.query(
        `INSERT INTO lead_counts VALUES ($1, 'new', '', 1) ON CONFLICT (tenant_id, status, source) DO UPDATE SET leads = lead_counts.leads + 1`,
        [tenant],
      );
      await publish(manager, tenant, 'lead.created', lead);
      return { success: true, data: lead };
    });
  }

  @Patch(':id')
  update(
    @Req() { account: { tenant } }: AuthedRequest,
    @Param('id') id: string,
    @Body({ schema: leadSchema }) fields: LeadFields,
  ) {
    return this.dataSource.transaction(async (manager) => {
      const changed = { ...fields, change: await nextChange(manager, tenant), updated_at: new Date() };
      const leads = manager.getRepository(Lead);
      const lead = await leads.findOneBy({ id, tenant_id: tenant });
      if (!lead) throw new NotFoundException();
      Object.assign(lead, changed);
      await leads.update({ id }, { ...changed, search_text: searchTextOf(lead) });
      await publish(manager, tenant, 'lead.updated', lead);
      return { success: true, data: lead };
    });
  }
}

async function nextChange(manager: EntityManager, tenant: number): Promise<string> {
  const [[book]] = await manager.query<[[{ last_change: string }]]>(
    'UPDATE lead_books SET last_change = last_change + 1 WHERE tenant_id = $1 RETURNING last_change',
    [tenant],
  );
  return book.last_change;
}
