import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import { WorkspacesService } from '@ropeline/auth';
import type { Rider } from '@ropeline/database';
import { Endpoint, type EndpointSpec, PathParam, putAlias, Riders } from '@ropeline/platform';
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
  summary: "Change a workspace's name, plan, overrides or suspension",
  description: 'By the time of the reply, the change holds in every process.',
  access: 'operator',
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
    creates: true,
    revealsSecret: true,
    returns: createdWorkspaceSchema,
  })
  create(@Body({ schema: newWorkspaceSchema }) workspace: NewWorkspace, @Riders() riders: Rider[]) {
    return this.workspaces.create(workspace, riders);
  }

  @Get()
  @Endpoint({
    id: 'admin.workspaces.list',
    summary: 'List workspaces',
    access: 'operator',
    returns: { pageOf: workspaceSchema },
  })
  list(@Query({ schema: workspaceQuerySchema }) query: WorkspaceQuery) {
    return this.workspaces.list(query);
  }

  @Get(':id')
  @Endpoint({ id: 'admin.workspaces.get', summary: 'Get a workspace', access: 'operator', returns: workspaceSchema })
  get(@PathParam('id') id: string) {
    return this.workspaces.get(id);
  }

  @Patch(':id')
  @Endpoint(UPDATE)
  update(@PathParam('id') id: string, @Body({ schema: workspacePatchSchema }) patch: WorkspacePatch) {
    return this.workspaces.update(id, patch);
  }

  @Put(':id')
  @Endpoint(putAlias(UPDATE))
  put(@PathParam('id') id: string, @Body({ schema: workspacePatchSchema }) patch: WorkspacePatch) {
    return this.workspaces.update(id, patch);
  }

  @Delete(':id')
  @Endpoint({
    id: 'admin.workspaces.delete',
    summary: 'Delete a workspace',
    description: 'Its keys and all its data go with it, for good.',
    access: 'operator',
    returns: workspaceSchema,
  })
  delete(@PathParam('id') id: string) {
    return this.workspaces.delete(id);
  }
}
