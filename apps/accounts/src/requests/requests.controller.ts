import { Controller, Get, Query } from '@nestjs/common';
import type { Operator, RequestContext } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import { adminRequestQuerySchema, failedRequestSchema, type RequestQuery, requestQuerySchema } from './request.schemas';
import { RequestsService } from './requests.service';

@Controller('v1')
export class RequestsController {
  constructor(private readonly requests: RequestsService) {}

  @Get('requests')
  @Endpoint({
    id: 'requests.list',
    summary: 'List the failed requests of the last 7 days',
    description: 'They show within a second or two. A flood of one failure keeps only its first few. No body is kept.',
    access: 'account:read',
    returns: { pageOf: failedRequestSchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: requestQuerySchema }) query: RequestQuery) {
    return this.requests.list(context, query);
  }

  @Get('requests/:request_id')
  @Endpoint({
    id: 'requests.get',
    summary: "Look up an error's request_id",
    access: 'account:read',
    returns: failedRequestSchema,
  })
  get(@Context() context: RequestContext, @PathParam('request_id') id: string) {
    return this.requests.get(context, id);
  }

  @Get('admin/requests')
  @Endpoint({
    id: 'admin.requests.list',
    summary: 'List failed requests across workspaces, and those that came with no key',
    access: 'operator',
    returns: { pageOf: failedRequestSchema },
  })
  listAll(
    @Context() context: RequestContext<Operator>,
    @Query({ schema: adminRequestQuerySchema }) query: RequestQuery,
  ) {
    return this.requests.list(context, query);
  }

  @Get('admin/requests/:request_id')
  @Endpoint({
    id: 'admin.requests.get',
    summary: "Look up anyone's request_id",
    access: 'operator',
    returns: failedRequestSchema,
  })
  getAny(@Context() context: RequestContext<Operator>, @PathParam('request_id') id: string) {
    return this.requests.get(context, id);
  }
}
