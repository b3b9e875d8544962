import { Controller, Get, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, type EndpointSpec, PathParam } from '@ropeline/platform';
import { importSchema, type ImportsQuery, importsQuerySchema } from './imports.schemas';
import { ImportsService } from './imports.service';

/** The scope depends on what was imported, so the service checks it. */
const BY_RESOURCE = { access: 'any-key', errors: ['INSUFFICIENT_SCOPE'] } satisfies Partial<EndpointSpec>;
const SCOPES = 'An import of leads needs `leads:read`, and one of subscribers `subscribers:read`.';

@Controller('v1/imports')
export class ImportsController {
  constructor(private readonly imports: ImportsService) {}

  @Get()
  @Endpoint({
    id: 'imports.list',
    summary: 'List the imports of the last 30 days',
    description: SCOPES,
    ...BY_RESOURCE,
    returns: { pageOf: importSchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: importsQuerySchema }) query: ImportsQuery) {
    return this.imports.list(context, query);
  }

  @Get(':id')
  @Endpoint({
    id: 'imports.get',
    summary: "Get an import's state, progress and counts",
    description: SCOPES,
    ...BY_RESOURCE,
    returns: importSchema,
  })
  get(@Context() context: RequestContext, @PathParam('id') id: string) {
    return this.imports.get(context, id);
  }

  @Get(':id/failed-rows')
  @Endpoint({
    id: 'imports.failedRows',
    summary: "Download an import's failed rows as a CSV file",
    description: `The first column, \`import_error\`, has each row's reason, and an import passes over it. ${SCOPES}`,
    ...BY_RESOURCE,
    returns: 'csv',
  })
  failedRows(@Context() context: RequestContext, @PathParam('id') id: string) {
    return this.imports.failedRows(context, id);
  }
}
