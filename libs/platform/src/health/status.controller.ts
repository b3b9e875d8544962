import { Controller, Get } from '@nestjs/common';
import { ENVIRONMENTS, type RequestContext } from '@ropeline/auth';
import { overrideSchema } from '@ropeline/plans';
import { Limiter } from '@ropeline/throttler';
import { z } from 'zod';
import { Context, Endpoint } from '../http/decorators';
import { rateLimitSchema, rateLimitsOf } from '../limits/rate-limit-status';
import { VERSION } from '../version';

const statusSchema = z
  .object({
    status: z
      .enum(['ok', 'degraded'])
      .describe('`degraded` while Redis is away and limits are not shared between processes.'),
    version: z.string(),
    workspace: z.object({ id: z.string(), name: z.string() }),
    plan: z.string(),
    overrides: z
      .record(z.string(), overrideSchema)
      .describe("The operator's departures from the plan, by policy name. They stay when the plan changes."),
    environment: z.enum(ENVIRONMENTS),
    rate_limits: z.array(rateLimitSchema),
  })
  .meta({ id: 'Status' });

@Controller('v1/status')
export class StatusController {
  constructor(private readonly limiter: Limiter) {}

  @Get()
  @Endpoint({
    id: 'status.get',
    summary: "Show the key's plan and what is left of its limits",
    description: "It is outside the plan's limits, so it answers a key that is out of quota or blocked.",
    access: 'any-key',
    returns: statusSchema,
  })
  async get(@Context() { principal }: RequestContext): Promise<z.infer<typeof statusSchema>> {
    const { caller, workspace, environment } = principal;
    const rate_limits = await rateLimitsOf(this.limiter, caller);
    return {
      status: this.limiter.degraded ? 'degraded' : 'ok',
      version: VERSION,
      workspace,
      plan: workspace.plan,
      overrides: workspace.overrides,
      environment,
      rate_limits,
    };
  }
}
