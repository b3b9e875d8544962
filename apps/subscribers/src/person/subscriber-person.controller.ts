import { Controller, Delete, Get, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { erasureSchema, type PersonQuery, personQuerySchema } from '@ropeline/personal-data';
import { Context, Endpoint } from '@ropeline/platform';
import {
  personSchema,
  type SubscriptionQuery,
  subscriptionQuerySchema,
  subscriptionSchema,
} from './subscriber-person.schemas';
import { SubscriberPersonService } from './subscriber-person.service';

@Controller('v1/subscribers')
export class SubscriberPersonController {
  constructor(private readonly people: SubscriberPersonService) {}

  @Get()
  @Endpoint({
    id: 'subscribers.find',
    summary: 'Find one person on all waitlists',
    access: 'subscribers:read',
    returns: { pageOf: subscriptionSchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: subscriptionQuerySchema }) query: SubscriptionQuery) {
    return this.people.list(context, query);
  }

  @Get('person')
  @Endpoint({
    id: 'subscribers.exportPerson',
    summary: 'Get all that is held on one person as a subscriber',
    access: 'subscribers:read',
    returns: personSchema,
  })
  export(@Context() context: RequestContext, @Query({ schema: personQuerySchema }) { email }: PersonQuery) {
    return this.people.export(context, email);
  }

  @Delete('person')
  @Endpoint({
    id: 'subscribers.erasePerson',
    summary: 'Erase all that is held on one person as a subscriber',
    description:
      'Unlike a deletion, it also erases the deliveries that are still queued, stored replies and failed import rows.',
    access: 'subscribers:write',
    returns: erasureSchema,
  })
  erase(@Context() context: RequestContext, @Query({ schema: personQuerySchema }) { email }: PersonQuery) {
    return this.people.erase(context, email);
  }
}
