import { Global, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { Tables } from '@ropeline/database';
import { AccessChange, SignIn } from './access/access.entities';
import { AccessChanges } from './access/access-changes';
import { Authenticator } from './access/authenticator';
import { KeyCache } from './access/key-cache';
import { OperatorToken } from './access/operator-token';
import { SignIns } from './access/sign-ins';
import { TenantCache } from './access/tenant-cache';
import { ConfigurableModuleClass } from './auth-options';
import { ApiKey } from './keys/api-key.entity';
import { KeyIssuer } from './keys/key-issuer';
import { KeysService } from './keys/keys.service';
import { LastUse } from './keys/last-use';
import { MIGRATIONS } from './migrations';
import { LiveCatalogue } from './workspaces/live-catalogue';
import { Tenant, Workspace } from './workspaces/workspace.entities';
import { WorkspacesService } from './workspaces/workspaces.service';

export const AUTH_TABLES: Tables = {
  owner: 'auth',
  entities: [Workspace, Tenant, ApiKey, SignIn, AccessChange],
  migrations: MIGRATIONS,
};

/** Needs the database and a `Catalogue` from global modules. */
@Global()
@Module({
  imports: [TypeOrmModule.forFeature(AUTH_TABLES.entities)],
  providers: [
    AccessChanges,
    Authenticator,
    KeyCache,
    KeyIssuer,
    KeysService,
    LastUse,
    LiveCatalogue,
    OperatorToken,
    SignIns,
    TenantCache,
    WorkspacesService,
  ],
  exports: [Authenticator, KeysService, LiveCatalogue, OperatorToken, SignIns, TenantCache, WorkspacesService],
})
export class AuthModule extends ConfigurableModuleClass {}
