#!/usr/bin/env node
import { MANIFEST } from '@ropeline/manifest';
import { VERSION } from '@ropeline/platform/version';
import { APIConnectionError, APIError, RopelineError } from '@ropeline/sdk';
import { Argument, Command, Option } from 'commander';
import { addBackupCommands } from './commands/backup';
import { addBillingCommands } from './commands/billing';
import { addKeyCommands } from './commands/keys';
import { addMailCommands } from './commands/mail';
import { addPeopleCommands } from './commands/people';
import { addPersonCommands } from './commands/person';
import { addPlanCommands } from './commands/plans';
import { addSupportCommands } from './commands/support';
import { addTokenCommands } from './commands/token';
import { addTransferCommands } from './commands/transfer';
import { addWorkspaceCommands } from './commands/workspaces';
import { UsageError } from './connection';
import { printable } from './output';

const program = new Command('ropeline')
  .description(
    'Runs and operates Ropeline. On the machine of an embedded server no token is needed; elsewhere set ROPELINE_ADMIN_TOKEN.',
  )
  .version(VERSION)
  .addOption(
    new Option('--url <origin>', 'the server to call (default: the one running here)').env('ROPELINE_BASE_URL'),
  )
  .option('--json', "print the API's data as JSON")
  .configureHelp({ showGlobalOptions: true });

program
  .command('serve')
  .description('serve the API, configured by environment variables')
  .addArgument(new Argument('[apps...]', 'the apps to run in this process (default: all)').choices(MANIFEST.apps))
  // Loaded on demand, so that the other commands start without Nest.
  .action(async (apps: string[]) => (await import('./run-server')).runServer(apps));

addWorkspaceCommands(program);
addKeyCommands(program);
addPeopleCommands(program);
addSupportCommands(program);
addPlanCommands(program);
addBillingCommands(program);
addTokenCommands(program);
addTransferCommands(program);
addPersonCommands(program);
addMailCommands(program);
addBackupCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof RopelineError || error instanceof UsageError)) throw error;
  const advice =
    error instanceof APIConnectionError
      ? ' Is it running?'
      : error instanceof APIError && error.code
        ? ` (${error.code})`
        : '';
  console.error(printable(error.message + advice));
  process.exitCode = 1;
}
