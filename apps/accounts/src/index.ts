import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AuditEvent, Member, PLAN_EVENTS } from '@ropeline/auth';
import { Delivery, Sender, Webhook, WebhookDispatcher } from '@ropeline/events';
import { MAIL_TABLES, MAIL_TAGS } from '@ropeline/mail';
import { ACCOUNT } from '@ropeline/plans';
import { type App, CONFIG, type Config } from '@ropeline/platform';
import { BILLING_TABLES, BillingModule } from './billing/billing.module';
import { Alert, ALERT_EVENTS, FailedRequest } from '@ropeline/usage';
import { AuditController } from './audit/audit.controller';
import { AuditService } from './audit/audit.service';
import { DashboardController } from './dashboard/dashboard.controller';
import { KeyLimitsController } from './keys/key-limits.controller';
import { KeyLimitsService } from './keys/key-limits.service';
import { KeysController } from './keys/keys.controller';
import { WorkspaceKeysController } from './keys/workspace-keys.controller';
import { MEMBERS_OF_WORKSPACE } from './members/add-member';
import { Invitations } from './members/invitations';
import { MembersController } from './members/members.controller';
import { MembersService } from './members/members.service';
import { WorkspaceMembersController } from './members/workspace-members.controller';
import { OperatorTokenController } from './operator/operator-token.controller';
import { PeopleModule } from './people/people.module';
import { RequestsController } from './requests/requests.controller';
import { RequestsService } from './requests/requests.service';
import { EmailSignIn } from './sessions/email-sign-in';
import { OperatorLinks } from './sessions/operator-links';
import { PersonController } from './sessions/person.controller';
import { SessionController } from './sessions/session.controller';
import { Sessions } from './sessions/sessions';
import { SignInLinkController } from './sessions/sign-in-link.controller';
import { SignUp } from './sessions/sign-up';
import { AlertMailer } from './usage/alert-mailer';
import { UsageResetController } from './usage/usage-reset.controller';
import { UsageResetService } from './usage/usage-reset.service';
import { UsageController } from './usage/usage.controller';
import { UsageService } from './usage/usage.service';
import { WebhookTestsController } from './webhooks/webhook-tests.controller';
import { WebhookTestsService } from './webhooks/webhook-tests.service';
import { WebhooksController } from './webhooks/webhooks.controller';
import { WebhooksService } from './webhooks/webhooks.service';
import { WorkspacesController } from './workspaces/workspaces.controller';

export { OPERATOR_LINK_SECONDS } from './sessions/operator-links';

@Module({
  imports: [
    TypeOrmModule.forFeature([Alert, AuditEvent, FailedRequest, Member, Webhook, Delivery]),
    PeopleModule,
    BillingModule,
  ],
  controllers: [
    KeysController,

    WorkspacesController,
    WorkspaceKeysController,
    OperatorTokenController,
    UsageController,
    UsageResetController,
    WebhooksController,
    WebhookTestsController,
    MembersController,
    WorkspaceMembersController,
    AuditController,
    RequestsController,
    KeyLimitsController,
    SessionController,
    PersonController,
    SignInLinkController,
    DashboardController,
  ],
  providers: [
    MembersService,
    Invitations,
    AuditService,
    RequestsService,
    KeyLimitsService,
    AlertMailer,
    Sessions,
    EmailSignIn,
    SignUp,
    OperatorLinks,
    UsageService,
    UsageResetService,
    WebhooksService,
    WebhookTestsService,
    WebhookDispatcher,
    {
      provide: Sender,
      inject: [CONFIG],
      useFactory: (config: Config) => new Sender(config.ROPELINE_WEBHOOK_ALLOW_HOSTS),
    },
  ],
})
class AccountsModule {}

export const accountsApp: App = {
  name: 'accounts',
  module: AccountsModule,
  isBuiltIn: true,
  tables: [MAIL_TABLES, BILLING_TABLES],
  categories: [],
  caps: { max_members: MEMBERS_OF_WORKSPACE },
  scopes: { 'account:read': { category: ACCOUNT }, 'account:write': { category: ACCOUNT } },
  events: [PLAN_EVENTS, ALERT_EVENTS],
  tags: {
    keys: "A workspace's API keys.",
    members: 'The people who can sign in to a workspace, and their roles.',
    auditEvents: 'Who changed what.',
    requests: 'Requests that failed, and why.',
    limits: "How near a workspace's keys are to their limits.",
    ...MAIL_TAGS,
    plans: 'The plans on offer, and moving between them.',
    billing: 'Buying a plan, and the subscription that follows.',
    usage: 'Requests over time.',
    alerts: 'Warnings about limits and unusual traffic.',
    webhooks: 'Events, sent to your own endpoints.',
    admin: "The operator's calls, across workspaces.",
  },
};
