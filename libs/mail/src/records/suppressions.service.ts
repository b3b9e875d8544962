import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { RequestContext } from '@ropeline/auth';
import { Conditions, type Page, paginate, write } from '@ropeline/database';
import { found } from '@ropeline/errors';
import { mailboxOf, normalizeEmail } from '@ropeline/fields';
import { DataSource, type Repository } from 'typeorm';
import { Suppression } from '../mail.entities';
import { type NewSuppression, SUPPRESSION_SORTS, type SuppressionQuery } from './mail.schemas';

@Injectable()
export class SuppressionsService {
  constructor(
    private readonly dataSource: DataSource,
    @InjectRepository(Suppression) private readonly suppressions: Repository<Suppression>,
  ) {}

  add(context: RequestContext, { email, reason }: NewSuppression): Promise<Suppression> {
    const row = { tenant_id: context.tenantId, email, inbox: mailboxOf(email), reason, created_at: new Date() };
    return write(this.dataSource, context, async (manager) => {
      await manager.upsert(Suppression, row, ['email', 'tenant_id']);
      return row;
    });
  }

  list(context: RequestContext, query: SuppressionQuery): Promise<Page<Suppression>> {
    const where = new Conditions().match('tenant_id = ?', context.tenantId).match('email = ?', query.email);
    return paginate(context, this.suppressions, { where, sorts: SUPPRESSION_SORTS }, query);
  }

  remove(context: RequestContext, email: string): Promise<Suppression> {
    const where = { tenant_id: context.tenantId, email: normalizeEmail(email) };
    return write(this.dataSource, context, async (manager) => {
      const suppression = found(await manager.findOneBy(Suppression, where), 'suppression');
      await manager.delete(Suppression, where);
      return suppression;
    });
  }
}
