import type { Command } from 'commander';
import { operatorClient } from '../connection';
import { print } from '../output';

export function addMailCommands(program: Command): void {
  program
    .command('mail')
    .description('check the set-up for mail')
    .command('test')
    .description('send one mail: from here if SMTP_URL is set, and otherwise from the running server')
    .argument('<address>')
    .action(async (email: string) => {
      const result = process.env.SMTP_URL
        ? await (await import('../run-mail-test')).runMailTest(email)
        : await operatorClient(program).admin.mail.test({ email });
      print(program, result, [
        result.sent ? `The mail server took a mail to ${email}: ${result.detail}` : result.detail,
      ]);
      if (!result.sent) process.exitCode = 1;
    });
}
