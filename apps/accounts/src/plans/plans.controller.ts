import { Body, Controller, Get, Put } from '@nestjs/common';
import { type Operator, type RequestContext, WorkspacesService } from '@ropeline/auth';
import { type CatalogueFile, catalogueSchema } from '@ropeline/plans';
import { Context, Endpoint } from '@ropeline/platform';
import { listedCatalogueSchema, namedPlanSchema, type PlanChoice, planChoiceSchema } from './plan.schemas';
import { PlansService } from './plans.service';

@Controller('v1')
export class PlansController {
  constructor(
    private readonly plans: PlansService,
    private readonly workspaces: WorkspacesService,
  ) {}

  @Get('plans')
  @Endpoint({
    id: 'plans.list',
    summary: 'Show the plan catalogue',
    access: 'account:read',
    returns: listedCatalogueSchema,
  })
  list() {
    return this.plans.list();
  }

  @Get('admin/plans')
  @Endpoint({
    id: 'admin.plans.list',
    summary: 'Show the plan catalogue',
    access: 'operator',
    returns: listedCatalogueSchema,
  })
  listForOperator() {
    return this.plans.list();
  }

  @Put('admin/plans')
  @Endpoint({
    id: 'admin.plans.apply',
    summary: 'Replace the plan catalogue',
    description:
      'The body is what a catalogue file holds. By the time of the reply it holds in every process, and what was used stays used. One that lacks a plan in use is refused.',
    access: 'operator',
    example: {
      default_plan: 'starter',
      plans: {
        starter: { max_leads: 5_000, policies: { monthly: { scope: 'workspace', limit: 50_000, window: 'month' } } },
      },
    },
    errors: ['CONFLICT'],
    returns: listedCatalogueSchema,
  })
  apply(@Context() context: RequestContext<Operator>, @Body({ schema: catalogueSchema }) file: CatalogueFile) {
    return this.plans.replace(context, file);
  }

  @Put('plan')
  @Endpoint({
    id: 'plans.change',
    summary: 'Move the workspace to another plan',
    description:
      'Both plans must be self-serve, and have no price. The very next request has the new limits, and what was used stays used.',
    access: 'account:write',
    example: { plan: 'pro' },
    errors: ['PAYMENT_REQUIRED'],
    returns: namedPlanSchema,
  })
  change(@Context() context: RequestContext, @Body({ schema: planChoiceSchema }) { plan }: PlanChoice) {
    return this.workspaces.changePlan(context, plan);
  }
}
