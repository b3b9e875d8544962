import { Global, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { Tables } from '@ropeline/database';
import { AccessChange, SignIn, SignInCode } from './access/access.entities';
import { AccessChanges } from './access/access-changes';
import { Authenticator } from './access/authenticator';
import { KeyCache } from './access/key-cache';
import { LastUse } from './access/last-use';
import { OperatorToken } from './access/operator-token';
import { SignIns } from './access/sign-ins';
import { TenantCache } from './access/tenant-cache';
import { AuditEvent } from './audit/audit-event.entity';
import { AuditTrail } from './audit/audit-trail';
import { ConfigurableModuleClass } from './auth-options';
import { ApiKey } from './keys/api-key.entity';
import { KeyIssuer } from './keys/key-issuer';
import { KeysService } from './keys/keys.service';
import { Member } from './members/member.entity';
import { Memberships } from './members/memberships';
import { MIGRATIONS } from './migrations';
import { LiveCatalogue } from './workspaces/live-catalogue';
import { WorkspaceCount } from './workspaces/workspace-count';
import { Tenant, Workspace } from './workspaces/workspace.entities';
import { WorkspacesService } from './workspaces/workspaces.service';

export const AUTH_TABLES: Tables = {
  owner: 'auth',
  entities: [Workspace, WorkspaceCount, Tenant, ApiKey, Member, SignIn, SignInCode, AccessChange, AuditEvent],
  migrations: MIGRATIONS,
};

/** Needs the database and a `Catalogue` from global modules. */
@Global()
@Module({
  imports: [TypeOrmModule.forFeature(AUTH_TABLES.entities)],
  providers: [
    AccessChanges,
    AuditTrail,
    Authenticator,
    KeyCache,
    KeyIssuer,
    KeysService,
    LastUse,
    LiveCatalogue,
    Memberships,
    OperatorToken,
    SignIns,
    TenantCache,
    WorkspacesService,
  ],
  exports: [
    AuditTrail,
    Authenticator,
    KeyIssuer,
    KeysService,
    LiveCatalogue,
    Memberships,
    OperatorToken,
    SignIns,
    TenantCache,
    WorkspacesService,
  ],
})
export class AuthModule extends ConfigurableModuleClass {}
