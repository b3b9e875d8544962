import { Injectable } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import { Conditions, type Page, paginate } from '@ropeline/database';
import { reportUsage, type UsageQuery } from '@ropeline/usage';
import { DataSource } from 'typeorm';
import { type Alert, ALERT_SORTS, type AlertQuery } from './alert.schemas';

const ALERTS = '(SELECT alerts.*, workspace_id, environment FROM alerts JOIN tenants ON tenants.id = tenant_id) alerts';

/** For a caller's own workspace and environment or, without a caller, for all. */
@Injectable()
export class UsageService {
  constructor(private readonly dataSource: DataSource) {}

  report(caller: Caller | undefined, query: UsageQuery) {
    return reportUsage(this.dataSource.manager, caller?.tenantId, query);
  }

  alerts(caller: Caller | undefined, query: AlertQuery): Promise<Page<Alert>> {
    const where = new Conditions().match('tenant_id = ?', caller?.tenantId);
    return paginate(this.dataSource.manager, { from: ALERTS, where, sorts: ALERT_SORTS }, query);
  }
}
