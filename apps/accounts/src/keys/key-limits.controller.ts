import { Controller, Get } from '@nestjs/common';
import type { Operator, RequestContext } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import { KeyLimitsService } from './key-limits.service';
import { keyLimitsSchema, workspaceLimitsSchema } from './key.schemas';

@Controller('v1')
export class KeyLimitsController {
  constructor(private readonly limits: KeyLimitsService) {}

  @Get('keys/:id/limits')
  @Endpoint({
    id: 'keys.limits',
    summary: "Show what is left of a key's limits",
    access: 'account:read',
    returns: keyLimitsSchema,
  })
  get(@Context() context: RequestContext, @PathParam('id') id: string) {
    return this.limits.get(context, id);
  }

  @Get('limits')
  @Endpoint({
    id: 'limits.get',
    summary: "Show every key's limits, the fullest first",
    description: "For the keys that work in the caller's environment.",
    access: 'account:read',
    returns: workspaceLimitsSchema,
  })
  getAll(@Context() context: RequestContext) {
    return this.limits.fullestFirst(context, context.principal.workspace.id);
  }

  @Get('admin/workspaces/:id/limits')
  @Endpoint({
    id: 'admin.workspaces.limits',
    summary: "Show the limits of a workspace's keys, the fullest first",
    access: 'operator',
    returns: workspaceLimitsSchema,
  })
  getForOperator(@Context() context: RequestContext<Operator>, @PathParam('id') id: string) {
    return this.limits.fullestFirst(context, id);
  }
}
