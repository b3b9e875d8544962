import { Controller, Post } from '@nestjs/common';
import type { Operator, RequestContext } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import { workspaceSchema } from '../workspaces/workspace.schemas';
import { UsageResetService } from './usage-reset.service';

@Controller('v1/admin/workspaces/:id/reset-usage')
export class UsageResetController {
  constructor(private readonly resets: UsageResetService) {}

  @Post()
  @Endpoint({
    id: 'admin.workspaces.resetUsage',
    summary: "Reset a workspace's rate-limit counters",
    description:
      "It covers every key in both environments, and lifts their blocks. By the time of the reply, it holds in every process. The workspace's history of usage stays.",
    access: 'operator',
    returns: workspaceSchema,
  })
  reset(@Context() context: RequestContext<Operator>, @PathParam('id') id: string) {
    return this.resets.reset(context, id);
  }
}
