import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import {
  type ActivityQuery,
  activityQuerySchema,
  activitySchema,
  type NewNote,
  newNoteSchema,
} from './activity.schemas';
import { ActivityService } from './activity.service';

@Controller('v1/leads/:id')
export class ActivityController {
  constructor(private readonly activity: ActivityService) {}

  @Post('notes')
  @Endpoint({
    id: 'leads.addNote',
    summary: 'Add a note to a lead',
    access: 'leads:write',
    example: { text: 'Wants a demo next week.' },
    creates: true,
    returns: activitySchema,
  })
  addNote(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Body({ schema: newNoteSchema }) note: NewNote,
  ) {
    return this.activity.addNote(context, id, note);
  }

  @Get('activity')
  @Endpoint({
    id: 'leads.activity',
    summary: "List a lead's notes and status changes",
    access: 'leads:read',
    returns: { pageOf: activitySchema },
  })
  list(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Query({ schema: activityQuerySchema }) query: ActivityQuery,
  ) {
    return this.activity.list(context, id, query);
  }
}
