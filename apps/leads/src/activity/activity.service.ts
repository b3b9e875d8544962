import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { RequestContext } from '@ropeline/auth';
import { BY_CREATION, Conditions, newId, type Page, paginate, write } from '@ropeline/database';
import { DataSource, type Repository } from 'typeorm';
import { LeadsService } from '../leads/leads.service';
import { Activity } from './activity.entity';
import type { ActivityQuery, NewNote } from './activity.schemas';

@Injectable()
export class ActivityService {
  constructor(
    private readonly dataSource: DataSource,
    @InjectRepository(Activity) private readonly activity: Repository<Activity>,
    private readonly leads: LeadsService,
  ) {}

  async addNote(context: RequestContext, leadId: string, { text }: NewNote): Promise<Activity> {
    const { id: lead_id } = await this.leads.get(context, leadId);
    const note: Activity = {
      id: newId('act'),
      lead_id,
      type: 'note',
      text,
      from_status: null,
      to_status: null,
      created_at: new Date(),
    };
    return write(this.dataSource, context, (manager) => manager.insert(Activity, note).then(() => note));
  }

  async list(context: RequestContext, leadId: string, query: ActivityQuery): Promise<Page<Activity>> {
    const where = new Conditions().match('lead_id = ?', (await this.leads.get(context, leadId)).id);
    return paginate(context, this.activity, { where, sorts: BY_CREATION }, query);
  }
}
