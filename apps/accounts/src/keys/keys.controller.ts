import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { type RequestContext, KeysService } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import {
  issuedKeySchema,
  type KeyQuery,
  keyQuerySchema,
  keySchema,
  type NewKey,
  newKeySchema,
  type Rotation,
  rotationSchema,
} from './key.schemas';

@Controller('v1/keys')
export class KeysController {
  constructor(private readonly keys: KeysService) {}

  @Post()
  @Endpoint({
    id: 'keys.create',
    summary: 'Make a key',
    description: 'A key can neither make nor manage a key with more than it has, or one that outlives it.',
    access: 'account:write',
    example: { name: 'Website' },
    creates: true,
    revealsSecret: true,
    returns: issuedKeySchema,
  })
  create(@Context() context: RequestContext, @Body({ schema: newKeySchema }) key: NewKey) {
    return this.keys.create(context, context.principal.workspace.id, key);
  }

  @Get()
  @Endpoint({
    id: 'keys.list',
    summary: "List the workspace's keys",
    description: 'Revoked and expired keys are included. A sandbox key sees only sandbox keys.',
    access: 'account:read',
    returns: { pageOf: keySchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: keyQuerySchema }) query: KeyQuery) {
    return this.keys.list(context, context.principal.workspace.id, query);
  }

  @Get(':id')
  @Endpoint({ id: 'keys.get', summary: 'Get a key', access: 'account:read', returns: keySchema })
  get(@Context() context: RequestContext, @PathParam('id') id: string) {
    return this.keys.get(context, id);
  }

  @Post(':id/rotate')
  @Endpoint({
    id: 'keys.rotate',
    summary: 'Replace a key with a new one',
    description: "The new key has the old one's name, scopes, expiry and rate-limit counters.",
    access: 'account:write',
    example: { grace_seconds: 3_600 },
    creates: true,
    revealsSecret: true,
    returns: issuedKeySchema,
  })
  rotate(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Body({ schema: rotationSchema }) rotation: Rotation,
  ) {
    return this.keys.rotate(context, id, rotation.grace_seconds);
  }

  @Delete(':id')
  @Endpoint({
    id: 'keys.revoke',
    summary: 'Revoke a key',
    description: 'By the time of the reply, every process refuses it.',
    access: 'account:write',
    returns: keySchema,
  })
  revoke(@Context() context: RequestContext, @PathParam('id') id: string) {
    return this.keys.revoke(context, context.principal.workspace.id, id);
  }
}
