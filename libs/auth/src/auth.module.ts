import { Global, Module } from '@nestjs/common';
import { AccessChanges } from './access/access-changes';
import { Authenticator } from './access/authenticator';
import { KeyCache } from './access/key-cache';
import { OperatorToken } from './access/operator-token';
import { SignIns } from './access/sign-ins';
import { ConfigurableModuleClass } from './auth-options';
import { KeyIssuer } from './keys/key-issuer';
import { KeysService } from './keys/keys.service';
import { LastUse } from './keys/last-use';
import { WorkspacesService } from './workspaces/workspaces.service';

/** Needs a `DataSource` and a `Catalogue` from a global module. */
@Global()
@Module({
  providers: [
    AccessChanges,
    Authenticator,
    KeyCache,
    KeyIssuer,
    KeysService,
    LastUse,
    OperatorToken,
    SignIns,
    WorkspacesService,
  ],
  exports: [Authenticator, KeysService, OperatorToken, SignIns, WorkspacesService],
})
export class AuthModule extends ConfigurableModuleClass {}
