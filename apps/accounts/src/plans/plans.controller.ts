import { Body, Controller, Get, Put } from '@nestjs/common';
import { type RequestContext, WorkspacesService } from '@ropeline/auth';
import { text } from '@ropeline/fields';
import { Catalogue, planSchema } from '@ropeline/plans';
import { Context, Endpoint } from '@ropeline/platform';
import { z } from 'zod';

const namedPlanSchema = z.object({ name: z.string(), ...planSchema.shape }).meta({ id: 'Plan' });
const catalogueSchema = z
  .object({ default_plan: z.string(), plans: z.array(namedPlanSchema) })
  .meta({ id: 'Catalogue' });
const planChangeSchema = z.strictObject({ plan: text(200).describe("The plan's name.") });
type PlanChange = z.output<typeof planChangeSchema>;

@Controller('v1')
export class PlansController {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly workspaces: WorkspacesService,
  ) {}

  @Get('plans')
  @Endpoint({ id: 'plans.list', summary: 'Show the plan catalogue', access: 'account:read', returns: catalogueSchema })
  list(): z.output<typeof catalogueSchema> {
    return { default_plan: this.catalogue.defaultPlan, plans: [...this.catalogue.plans] };
  }

  @Get('admin/plans')
  @Endpoint({
    id: 'admin.plans.list',
    summary: 'Show the plan catalogue',
    access: 'operator',
    returns: catalogueSchema,
  })
  listForOperator() {
    return this.list();
  }

  @Put('plan')
  @Endpoint({
    id: 'plans.change',
    summary: 'Move the workspace to another plan',
    description:
      'Both plans must be self-serve. The very next request has the new limits, and what was used stays used.',
    access: 'account:write',
    example: { plan: 'pro' },
    returns: namedPlanSchema,
  })
  change(@Context() context: RequestContext, @Body({ schema: planChangeSchema }) { plan }: PlanChange) {
    return this.workspaces.changePlan(context, plan);
  }
}
