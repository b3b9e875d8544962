import type { Command } from 'commander';
import { operatorClient } from '../connection';
import { print, table } from '../output';

export function addBillingCommands(program: Command): void {
  program
    .command('billing')
    .description('check the set-up for billing')
    .command('check')
    .description("check the running server's key, prices, Portal and webhook against your Stripe account")
    .action(async () => {
      const result = await operatorClient(program).admin.billing.check();
      const rows = result.findings.map(({ subject, ok, detail }) => [ok ? 'ok' : 'FAULT', subject, detail]);
      print(program, result, table(['RESULT', 'SUBJECT', 'DETAIL'], rows));
      if (!result.ok) process.exitCode = 1;
    });
}
