import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import { type Operator, type RequestContext, WorkspacesService } from '@ropeline/auth';
import { Context, Endpoint, type EndpointSpec, IfMatch, PathParam, putAlias } from '@ropeline/platform';
import { syncAfter } from '../billing/sync-job';
import {
  createdWorkspaceSchema,
  type NewWorkspace,
  newWorkspaceSchema,
  type WorkspacePatch,
  workspacePatchSchema,
  type WorkspaceQuery,
  workspaceQuerySchema,
  workspaceSchema,
} from './workspace.schemas';

const UPDATE: EndpointSpec = {
  id: 'admin.workspaces.update',
  summary: "Change a workspace's name, plan, overrides, suspension, external id or metadata",
  errors: ['CONFLICT'],
  description: 'By the time of the reply, the change holds in every process.',
  access: 'operator',
  example: { name: 'Acme' },
  etag: 'checked',
  returns: workspaceSchema,
};

@Controller('v1/admin/workspaces')
export class WorkspacesController {
  constructor(private readonly workspaces: WorkspacesService) {}

  @Post()
  @Endpoint({
    id: 'admin.workspaces.create',
    summary: 'Make a workspace',
    description: 'It comes with its first key, which has every scope.',
    access: 'operator',
    example: { name: 'Acme' },
    etag: 'given',
    creates: true,
    revealsSecret: true,
    returns: createdWorkspaceSchema,
    errors: ['CONFLICT'],
  })
  create(@Context() context: RequestContext<Operator>, @Body({ schema: newWorkspaceSchema }) workspace: NewWorkspace) {
    return this.workspaces.create(context, workspace);
  }

  @Get()
  @Endpoint({
    id: 'admin.workspaces.list',
    summary: 'List workspaces',
    access: 'operator',
    returns: { pageOf: workspaceSchema },
  })
  list(@Context() context: RequestContext<Operator>, @Query({ schema: workspaceQuerySchema }) query: WorkspaceQuery) {
    return this.workspaces.list(context, query);
  }

  @Get(':id')
  @Endpoint({
    id: 'admin.workspaces.get',
    summary: 'Get a workspace',
    access: 'operator',
    etag: 'given',
    returns: workspaceSchema,
  })
  get(@Context() context: RequestContext<Operator>, @PathParam('id') id: string) {
    return this.workspaces.get(context, id);
  }

  @Patch(':id')
  @Endpoint(UPDATE)
  update(
    @Context() context: RequestContext<Operator>,
    @PathParam('id') id: string,
    @Body({ schema: workspacePatchSchema }) patch: WorkspacePatch,
    @IfMatch() ifMatch?: string,
  ) {
    if (patch.plan) context.commitWith.push(syncAfter(id));
    return this.workspaces.update(context, id, patch, ifMatch);
  }

  @Put(':id')
  @Endpoint(putAlias(UPDATE))
  put(
    @Context() context: RequestContext<Operator>,
    @PathParam('id') id: string,
    @Body({ schema: workspacePatchSchema }) patch: WorkspacePatch,
    @IfMatch() ifMatch?: string,
  ) {
    return this.update(context, id, patch, ifMatch);
  }

  @Delete(':id')
  @Endpoint({
    id: 'admin.workspaces.delete',
    summary: 'Delete a workspace',
    description: 'Its keys and all its data go with it, for good. Its subscription ends.',
    access: 'operator',
    etag: 'checked',
    returns: workspaceSchema,
  })
  delete(@Context() context: RequestContext<Operator>, @PathParam('id') id: string, @IfMatch() ifMatch?: string) {
    context.commitWith.push(syncAfter(id));
    return this.workspaces.delete(context, id, ifMatch);
  }
}
