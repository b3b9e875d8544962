import { Controller, Get } from '@nestjs/common';
import { ENVIRONMENTS, type RequestContext } from '@ropeline/auth';
import { DASHBOARD, policyAlgorithm, policyMode, policyScope, policyWindow } from '@ropeline/plans';
import { Limiter } from '@ropeline/throttler';
import { z } from 'zod';
import { Context, Endpoint } from '../http/decorators';
import { VERSION } from '../version';

const rateLimitSchema = z
  .object({
    policy: z.string(),
    scope: policyScope,
    mode: policyMode,
    algorithm: policyAlgorithm,
    window: policyWindow,
    limit: z.int(),
    used: z.int(),
    remaining: z.int(),
    reset_time: z.int().describe('The Unix second at which the next slot frees.'),
    window_size: z.int().describe('The window in seconds. For a month, the length of this one.'),
  })
  .meta({ id: 'RateLimitStatus' });

const statusSchema = z
  .object({
    status: z
      .enum(['ok', 'degraded'])
      .describe('`degraded` while Redis is away and limits are not shared between processes.'),
    version: z.string(),
    workspace: z.object({ id: z.string(), name: z.string() }),
    plan: z.string(),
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
    const usage = (await this.limiter.usage(caller)).filter(({ policy }) => policy.name !== DASHBOARD);
    return {
      status: this.limiter.degraded ? 'degraded' : 'ok',
      version: VERSION,
      workspace,
      plan: workspace.plan,
      environment,
      rate_limits: usage.map(({ policy, used, remaining, resetTime, window }) => ({
        policy: policy.name,
        scope: policy.scope,
        mode: policy.mode,
        algorithm: policy.algorithm,
        window: policy.window,
        limit: policy.limit,
        used,
        remaining,
        reset_time: resetTime,
        window_size: window,
      })),
    };
  }
}
