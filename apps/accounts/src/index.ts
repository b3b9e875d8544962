import { Module } from '@nestjs/common';
import type { App } from '@ropeline/platform';
import { DashboardController } from './dashboard/dashboard.controller';
import { SessionController } from './dashboard/session.controller';
import { KeysController } from './keys/keys.controller';
import { WorkspaceKeysController } from './keys/workspace-keys.controller';
import { OperatorTokenController } from './operator/operator-token.controller';
import { PlansController } from './plans/plans.controller';
import { UsageController } from './usage/usage.controller';
import { UsageService } from './usage/usage.service';
import { WebhooksController } from './webhooks/webhooks.controller';
import { WebhooksService } from './webhooks/webhooks.service';
import { WorkspacesController } from './workspaces/workspaces.controller';

@Module({
  controllers: [
    KeysController,
    PlansController,
    WorkspacesController,
    WorkspaceKeysController,
    OperatorTokenController,
    UsageController,
    WebhooksController,
    SessionController,
    DashboardController,
  ],
  providers: [UsageService, WebhooksService],
})
class AccountsModule {}

export const accountsApp: App = {
  name: 'accounts',
  module: AccountsModule,
  schemas: [],
  tags: {
    keys: "A workspace's API keys.",
    plans: 'The plans on offer, and moving between them.',
    usage: 'Requests over time.',
    alerts: 'Warnings about limits and unusual traffic.',
    webhooks: 'Events, sent to your own endpoints.',
    admin: "The operator's calls, across workspaces.",
  },
};
