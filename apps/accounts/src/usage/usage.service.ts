import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { Principal, RequestContext } from '@ropeline/auth';
import { BY_CREATION, Conditions, type Page, paginate, readInTurn } from '@ropeline/database';
import { Alert, nameOfCaller, OWNER_COLUMNS, reportUsage, type UsageQuery } from '@ropeline/usage';
import type { Repository } from 'typeorm';
import type { AlertQuery } from './alert.schemas';

const COMPUTED = `${nameOfCaller('key_id')} AS name, ${OWNER_COLUMNS}`;

/** A key sees its own workspace and environment, and the operator all. */
@Injectable()
export class UsageService {
  constructor(@InjectRepository(Alert) private readonly stored: Repository<Alert>) {}

  report(context: RequestContext<Principal>, query: UsageQuery) {
    return readInTurn(this.stored.manager.dataSource, context, (manager) =>
      reportUsage(manager, context.tenantId, query),
    );
  }

  alerts(context: RequestContext<Principal>, query: AlertQuery): Promise<Page<Alert>> {
    const where = new Conditions().match('tenant_id = ?', context.tenantId);
    return paginate(context, this.stored, { computed: COMPUTED, where, sorts: BY_CREATION }, query);
  }
}
