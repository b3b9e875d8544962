import type { Command } from 'commander';
import { operatorClient } from '../connection';
import { print } from '../output';

export function addTokenCommands(program: Command): void {
  program
    .command('token')
    .description("manage the operator's token")
    .command('reset')
    .description('make a new token; the old one stops working')
    .action(async () => {
      const reset = await operatorClient(program).admin.token.reset();
      print(program, reset, [`Operator's token (shown only this once): ${reset.token}`]);
    });
}
