export { type Access, Authenticator, missingScope, presentedSecret } from './access/authenticator';
export { OperatorToken } from './access/operator-token';
export { SESSION_COOKIE, SESSION_SECONDS, sessionTokenOf, SignIns } from './access/sign-ins';
export { TenantCache } from './access/tenant-cache';
export { AUTH_TABLES, AuthModule } from './auth.module';
export { KeysService } from './keys/keys.service';
export { ENVIRONMENTS, type KeyPrincipal, type Operator, type Principal, type RequestContext } from './principal';
export { Tenant, Workspace } from './workspaces/workspace.entities';
export { PLAN_EVENTS, WORKSPACE_SORTS, WorkspacesService } from './workspaces/workspaces.service';
