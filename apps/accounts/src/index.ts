import { Module } from '@nestjs/common';
import type { App } from '@ropeline/platform';
import { KeysController } from './keys/keys.controller';
import { WorkspaceKeysController } from './keys/workspace-keys.controller';
import { OperatorTokenController } from './operator/operator-token.controller';
import { PlansController } from './plans/plans.controller';
import { WorkspacesController } from './workspaces/workspaces.controller';

@Module({
  controllers: [
    KeysController,
    PlansController,
    WorkspacesController,
    WorkspaceKeysController,
    OperatorTokenController,
  ],
})
class AccountsModule {}

export const accountsApp: App = {
  name: 'accounts',
  module: AccountsModule,
  schemas: [],
  tags: {
    keys: "A workspace's API keys.",
    plans: 'The plans on offer, and moving between them.',
    admin: "The operator's calls, across workspaces.",
  },
};
