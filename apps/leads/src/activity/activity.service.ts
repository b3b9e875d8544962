import { Injectable } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import { Conditions, newId, type Page, paginate, write } from '@ropeline/database';
import { found } from '@ropeline/errors';
import { DataSource } from 'typeorm';
import { LeadsService } from '../leads/leads.service';
import { type Activity, ACTIVITY_SORTS, type ActivityQuery, type NewNote } from './activity.schemas';

@Injectable()
export class ActivityService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly leads: LeadsService,
  ) {}

  addNote({ tenantId, riders }: Caller, leadId: string, { text }: NewNote): Promise<Activity> {
    return write(this.dataSource, riders, async (manager) => {
      const [note] = await manager.query<Activity[]>(
        `INSERT INTO lead_activity (id, lead_id, type, text, created_at)
         SELECT $1, id, 'note', $2, $3 FROM leads WHERE id = $4 AND tenant_id = $5 RETURNING *`,
        [newId('act'), text, new Date(), leadId, tenantId],
      );
      return found(note, 'lead');
    });
  }

  async list(caller: Caller, leadId: string, query: ActivityQuery): Promise<Page<Activity>> {
    const where = new Conditions().match('lead_id = ?', (await this.leads.get(caller, leadId)).id);
    return paginate(this.dataSource.manager, { from: 'lead_activity', where, sorts: ACTIVITY_SORTS }, query);
  }
}
