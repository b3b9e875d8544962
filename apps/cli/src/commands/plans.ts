import type { Override } from '@ropeline/sdk';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { operatorClient, UsageError } from '../connection';
import { print, table } from '../output';
import { updateWorkspace, WORKSPACE_HELP } from './workspaces';

interface OverrideOptions {
  limit?: number;
  sandboxLimit?: number;
  mode?: Override['mode'];
}

export function addPlanCommands(program: Command): void {
  const plans = program.command('plans').description('show and change the plans, and move a workspace between them');

  plans
    .command('list')
    .description("show every plan's policies")
    .action(async () => {
      const catalogue = await operatorClient(program).admin.plans.list();
      const rows = catalogue.plans.flatMap(({ name, policies }) =>
        Object.entries(policies).map(
          ([policy, { scope, limit, sandbox_limit, window, algorithm, mode, categories }]) => [
            ...[name, policy, scope, limit, sandbox_limit ?? limit],
            ...[window === 'month' ? window : `${window} s ${algorithm}`, mode, categories.join(',')],
          ],
        ),
      );
      print(
        program,
        catalogue,
        table(['PLAN', 'POLICY', 'PER', 'LIMIT', 'SANDBOX', 'WINDOW', 'MODE', 'CATEGORIES'], rows),
      );
    });

  plans
    .command('apply')
    .description('replace the catalogue in every running process')
    .argument('<file>', 'YAML or JSON')
    .action(async (path: string) => {
      const { readPlans } = await import('../read-plans');
      const catalogue = await operatorClient(program).admin.plans.apply(readPlans(path));
      print(program, catalogue, [`These plans now hold: ${catalogue.plans.map(({ name }) => name).join(', ')}.`]);
    });

  plans
    .command('set')
    .description('move a workspace to any plan')
    .argument('<workspace>', WORKSPACE_HELP)
    .argument('<plan>')
    .action((workspace: string, plan: string) => updateWorkspace(program, workspace, { plan }));

  const overrides = program.command('overrides').description("give a workspace limits other than its plan's");

  overrides
    .command('set')
    .description('override one policy, in place of any override that it had')
    .argument('<workspace>', WORKSPACE_HELP)
    .argument('<policy>')
    .option('--limit <requests>', 'the limit', wholeNumber)
    .option('--sandbox-limit <requests>', 'the limit for sandbox keys', wholeNumber)
    .addOption(
      new Option('--mode <mode>', 'whether the policy refuses, or only counts').choices(['enforce', 'monitor']),
    )
    .action((workspace: string, policy: string, { limit, sandboxLimit, mode }: OverrideOptions) => {
      if ((limit ?? sandboxLimit ?? mode) === undefined)
        throw new UsageError('Give --limit, --sandbox-limit or --mode.');
      return updateWorkspace(program, workspace, {
        overrides: { [policy]: { limit, sandbox_limit: sandboxLimit, mode } },
      });
    });

  overrides
    .command('clear')
    .description('go back to the plan, for one policy or for all')
    .argument('<workspace>', WORKSPACE_HELP)
    .argument('[policy]')
    .action((workspace: string, policy?: string) =>
      updateWorkspace(program, workspace, { overrides: policy ? { [policy]: null } : null }),
    );
}

function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(value);
}
