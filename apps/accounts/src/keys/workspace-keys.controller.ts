import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { KeysService, type Operator, type RequestContext, WorkspacesService } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import { issuedKeySchema, type KeyQuery, keyQuerySchema, keySchema, type NewKey, newKeySchema } from './key.schemas';

@Controller('v1/admin/workspaces/:id/keys')
export class WorkspaceKeysController {
  constructor(
    private readonly keys: KeysService,
    private readonly workspaces: WorkspacesService,
  ) {}

  @Post()
  @Endpoint({
    id: 'admin.keys.create',
    summary: 'Make a key for a workspace',
    description: "The plan's `max_keys` does not bind the operator.",
    access: 'operator',
    example: { name: 'Website' },
    creates: true,
    revealsSecret: true,
    returns: issuedKeySchema,
  })
  create(
    @Context() context: RequestContext<Operator>,
    @PathParam('id') id: string,
    @Body({ schema: newKeySchema }) key: NewKey,
  ) {
    return this.keys.create(context, id, key);
  }

  @Get()
  @Endpoint({
    id: 'admin.keys.list',
    summary: "List a workspace's keys",
    access: 'operator',
    returns: { pageOf: keySchema },
  })
  async list(
    @Context() context: RequestContext<Operator>,
    @PathParam('id') id: string,
    @Query({ schema: keyQuerySchema }) query: KeyQuery,
  ) {
    return this.keys.list(context, (await this.workspaces.get(context, id)).id, query);
  }

  @Delete(':key_id')
  @Endpoint({ id: 'admin.keys.revoke', summary: "Revoke a workspace's key", access: 'operator', returns: keySchema })
  revoke(
    @Context() context: RequestContext<Operator>,
    @PathParam('id') id: string,
    @PathParam('key_id') keyId: string,
  ) {
    return this.keys.revoke(context, id, keyId);
  }
}
