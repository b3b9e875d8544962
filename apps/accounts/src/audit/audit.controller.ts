import { Controller, Get, Query } from '@nestjs/common';
import type { Operator, RequestContext } from '@ropeline/auth';
import { Context, Endpoint } from '@ropeline/platform';
import { adminAuditQuerySchema, auditEventSchema, type AuditQuery, auditQuerySchema } from './audit.schemas';
import { AuditService } from './audit.service';

@Controller('v1')
export class AuditController {
  constructor(private readonly events: AuditService) {}

  @Get('audit-events')
  @Endpoint({
    id: 'auditEvents.list',
    summary: 'List who changed what, over the last 400 days',
    description:
      'Each change to keys, members, plan, limits, webhooks and waitlists, and each import, export and erasure.',
    access: 'account:read',
    returns: { pageOf: auditEventSchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: auditQuerySchema }) query: AuditQuery) {
    return this.events.list(context, query);
  }

  @Get('admin/audit-events')
  @Endpoint({
    id: 'admin.auditEvents.list',
    summary: 'List audit events across workspaces',
    access: 'operator',
    returns: { pageOf: auditEventSchema },
  })
  listAll(@Context() context: RequestContext<Operator>, @Query({ schema: adminAuditQuerySchema }) query: AuditQuery) {
    return this.events.list(context, query);
  }
}
