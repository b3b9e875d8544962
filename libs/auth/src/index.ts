export { type Person, SignIn } from './access/access.entities';
export { type Access, Authenticator, missingScope, presentedSecret } from './access/authenticator';
export { OperatorToken } from './access/operator-token';
export { isFromOwnPage, SESSION_COOKIE, sessionTokenOf } from './access/session-headers';
export {
  createCode,
  createLink,
  spendCode,
  type Subject,
  withdrawInvitationsBy,
  withdrawLinksFor,
} from './access/sign-in-links';
export { personOf, SESSION_SECONDS, SignIns } from './access/sign-ins';
export { TenantCache } from './access/tenant-cache';
export { actorOf, actorSchema, type Author, BY_OPERATOR } from './audit/actor';
export { AuditEvent } from './audit/audit-event.entity';
export { audit, AuditTrail } from './audit/audit-trail';
export { AUTH_TABLES, AuthModule } from './auth.module';
export { assertWithinOwnGrant, lockToGrant } from './grants';
export { hashSecret } from './hash-secret';
export { ApiKey } from './keys/api-key.entity';
export { KeyIssuer } from './keys/key-issuer';
export { KeysService } from './keys/keys.service';
export { Member } from './members/member.entity';
export { Memberships } from './members/memberships';
export {
  ENVIRONMENTS,
  isInSandbox,
  type Operator,
  type Principal,
  type RequestContext,
  type WorkspacePrincipal,
} from './principal';
export { type Role, ROLE_NAMES, ROLES, scopesIn } from './roles';
export { callerOf } from './workspaces/caller-of';
export { WORKSPACE_SORTS } from './workspaces/list-workspaces';
export { lockWorkspace } from './workspaces/lock-workspace';
export { refreshSearchText } from './workspaces/search-text';
export { Tenant, Workspace } from './workspaces/workspace.entities';
export { PLAN_EVENTS, WorkspacesService } from './workspaces/workspaces.service';
export { LiveCatalogue } from './workspaces/live-catalogue';
