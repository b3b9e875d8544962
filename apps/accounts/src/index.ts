import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { PLAN_EVENTS } from '@ropeline/auth';
import { Delivery, Sender, Webhook, WebhookDispatcher } from '@ropeline/events';
import { ACCOUNT } from '@ropeline/plans';
import { type App, CONFIG, type Config } from '@ropeline/platform';
import { Alert, ALERT_EVENTS } from '@ropeline/usage';
import { BILLING_TABLES, BillingModule } from './billing/billing.module';
import { DashboardController } from './dashboard/dashboard.controller';
import { SessionController } from './dashboard/session.controller';
import { KeysController } from './keys/keys.controller';
import { WorkspaceKeysController } from './keys/workspace-keys.controller';
import { OperatorTokenController } from './operator/operator-token.controller';

import { UsageResetController } from './usage/usage-reset.controller';
import { UsageResetService } from './usage/usage-reset.service';
import { UsageController } from './usage/usage.controller';
import { UsageService } from './usage/usage.service';
import { WebhooksController } from './webhooks/webhooks.controller';
import { WebhooksService } from './webhooks/webhooks.service';
import { WorkspacesController } from './workspaces/workspaces.controller';

@Module({
  imports: [TypeOrmModule.forFeature([Alert, Webhook, Delivery]), BillingModule],
  controllers: [
    KeysController,
    
    WorkspacesController,
    WorkspaceKeysController,
    OperatorTokenController,
    UsageController,
    UsageResetController,
    WebhooksController,
    SessionController,
    DashboardController,
  ],
  providers: [
    UsageService,
    UsageResetService,
    WebhooksService,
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
  tables: BILLING_TABLES,
  categories: [],
  scopes: { 'account:read': { category: ACCOUNT }, 'account:write': { category: ACCOUNT } },
  events: [PLAN_EVENTS, ALERT_EVENTS],
  tags: {
    keys: "A workspace's API keys.",
    plans: 'The plans on offer, and moving between them.',
    billing: 'Buying a plan, and the subscription that follows.',
    usage: 'Requests over time.',
    alerts: 'Warnings about limits and unusual traffic.',
    webhooks: 'Events, sent to your own endpoints.',
    admin: "The operator's calls, across workspaces.",
  },
};
