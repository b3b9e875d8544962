import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { RequestContext } from '@ropeline/auth';
import { Conditions, readInTurn } from '@ropeline/database';
import {
  erasePerson,
  findOwnRecords,
  findTraces,
  MOST_OF_A_KIND,
  type Person,
  type RecordKind,
} from '@ropeline/personal-data';
import { DataSource, In, type Repository } from 'typeorm';
import { Activity } from '../activity/activity.entity';
import { Lead } from '../leads/lead.entity';
import { LeadWriter } from '../writing/lead-writer';

const LEADS: RecordKind = {
  resource: 'leads',
  subjectPrefix: 'lead_',
  blanks: { name: null, email: null, phone: null, company: null, source: null, tags: [], metadata: {} },
  // Some use the address as an external id, or as part of one.
  eraseRemains: (tenantId, email, ids) => ({
    sql: `UPDATE lead_deletions SET external_id = NULL WHERE tenant_id = $1
      AND strpos(lower(external_id COLLATE "default"), $2) > 0 AND (id = ANY($3::text[]) OR length(external_id) = length($2))`,
    parameters: [tenantId, email, ids],
  }),
};

@Injectable()
export class LeadPersonService {
  constructor(
    private readonly dataSource: DataSource,
    @InjectRepository(Lead) private readonly leads: Repository<Lead>,
    private readonly writer: LeadWriter,
  ) {}

  async export(context: RequestContext, email: string) {
    const person = await this.find(context, email);
    const ids = In(person.records.map(({ id }) => id));
    const { leads, activity } = await readInTurn(this.dataSource, context, async (manager) => ({
      leads: await manager.findBy(Lead, { id: ids }),
      activity: await manager.find(Activity, {
        where: { lead_id: ids },
        order: { created_at: 'DESC', id: 'DESC' },
        take: MOST_OF_A_KIND,
      }),
    }));
    return { leads, activity, ...(await findTraces(this.dataSource, context, LEADS, person, [activity])) };
  }

  async erase(context: RequestContext, email: string) {
    return erasePerson(this.dataSource, context, LEADS, await this.find(context, email));
  }

  private async find(context: RequestContext, email: string): Promise<Person> {
    const { tenantId } = context;
    const ids = await findOwnRecords(context, this.leads, new Conditions().match('tenant_id = ?', tenantId), email);
    return {
      email,
      records: ids.map((id) => ({
        id,
        subject: id,
        delete: (own) => this.writer.one(own, tenantId, { op: 'delete', target: { by: 'id', value: id } }, () => id),
      })),
    };
  }
}
