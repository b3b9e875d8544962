import { Controller, Delete, Get, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { erasureSchema, type PersonQuery, personQuerySchema, tracesSchema } from '@ropeline/personal-data';
import { Context, Endpoint } from '@ropeline/platform';
import { z } from 'zod';
import { activitySchema } from '../activity/activity.schemas';
import { leadSchema } from '../leads/lead.schemas';
import { LeadPersonService } from './lead-person.service';

const personSchema = z
  .object({ leads: z.array(leadSchema), activity: z.array(activitySchema), ...tracesSchema.shape })
  .meta({ id: 'PersonAsLead' });

@Controller('v1/leads/person')
export class LeadPersonController {
  constructor(private readonly people: LeadPersonService) {}

  @Get()
  @Endpoint({
    id: 'leads.exportPerson',
    summary: 'Get all that is held on one person as a lead',
    access: 'leads:read',
    returns: personSchema,
  })
  export(@Context() context: RequestContext, @Query({ schema: personQuerySchema }) { email }: PersonQuery) {
    return this.people.export(context, email);
  }

  @Delete()
  @Endpoint({
    id: 'leads.erasePerson',
    summary: 'Erase all that is held on one person as a lead',
    description:
      'Unlike a deletion, it also erases the deliveries that are still queued, stored replies and failed import rows.',
    access: 'leads:write',
    returns: erasureSchema,
  })
  erase(@Context() context: RequestContext, @Query({ schema: personQuerySchema }) { email }: PersonQuery) {
    return this.people.erase(context, email);
  }
}
