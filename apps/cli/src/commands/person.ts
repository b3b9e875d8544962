import { createInterface } from 'node:readline/promises';
import { erasePerson, exportPerson } from '@ropeline/sdk';
import type { Command } from 'commander';
import { keyClient, UsageError } from '../connection';
import { print } from '../output';

async function confirm(question: string): Promise<void> {
  const terminal = createInterface(process.stdin, process.stderr);
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  if (!/^y(?:es)?$/i.test(answer.trim())) throw new UsageError('Nothing was erased.');
}

export function addPersonCommands(program: Command): void {
  const person = program
    .command('person')
    .description("export or erase one person's data, in the workspace of ROPELINE_API_KEY");

  person
    .command('export')
    .description('print all that is held on them, as JSON')
    .argument('<email>')
    .action(async (email: string) => {
      const data = await exportPerson(keyClient(program), email);
      console.log(JSON.stringify(data, null, 2));
      if (!data.as_lead.is_complete || !data.as_subscriber.is_complete)
        console.error('A list was cut off at its newest 500 items. The rest can be read from the API, page by page.');
    });

  person
    .command('erase')
    .description('erase all that is held on them, for good')
    .argument('<email>')
    .option('--yes', 'do not ask first, as it does at a terminal')
    .action(async (email: string, { yes }: { yes?: boolean }) => {
      const client = keyClient(program);
      if (!yes && process.stdin.isTTY) await confirm(`Erase all that is held on ${email}, for good?`);
      const deleted = await erasePerson(client, email);
      print(program, deleted, [
        `Erased ${email}. Leads: ${deleted.leads}. Places on waitlists: ${deleted.subscribers}.`,
      ]);
    });
}
