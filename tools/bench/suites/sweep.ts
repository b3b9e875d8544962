import { Mailpit, type Mode, Receiver, StripeStandIn } from '@ropeline/testing';
import { printTable } from '../measure';
import { LARGE, Stage } from '../stage';
import { timeAccounts, timeOperator } from '../sweep/accounts';
import { timeBilling } from '../sweep/billing';
import { type Business, openBusiness } from '../sweep/business';
import { timeDashboard, timePython } from '../sweep/clients';
import { timeCommands, timeUpkeep } from '../sweep/commands';
import { timeImports, timeLeads, timeWaitlists } from '../sweep/contacts';
import { assertAllTimed, type Group } from '../sweep/coverage';
import { timeMailRecords, timeSending, timeSignUp } from '../sweep/mail';
import { timePeople } from '../sweep/people';
import { catalogueFile } from '../sweep/plans';
import { Timings } from '../sweep/timings';
import { isChosen } from './api';

/** What is quicker than this everywhere is counted, and not listed. */
const NOTICEABLE_MS = Number(process.env.BENCH_NOTICEABLE_MS ?? 25);

type Part = (business: Business, time: Timings) => Promise<void>;

const GROUPS: Record<Group, Part[]> = {
  API: [
    timeAccounts,
    timeLeads,
    timeImports,
    timeWaitlists,
    timePeople,
    timeSending,
    timeMailRecords,
    timeSignUp,
    timeBilling,
    timeOperator,
  ],
  clients: [timePython, timeDashboard],
  commands: [timeCommands, timeUpkeep],
};

/**
 * Every operation, command and page, to find what is slow or grows with the data. `BENCH_WORK` chooses columns and groups, by any
 * piece of a name like `postgres, 1,000: API`.
 */
export async function benchSweep(): Promise<void> {
  const columns = new Map<string, Timings>();
  for (const mode of ['postgres', 'embedded'] as const) {
    for (const rows of [1_000, LARGE / 10]) {
      const column = `${mode}, ${rows.toLocaleString('en')}`;
      const groups = (Object.keys(GROUPS) as Group[]).filter((group) => isChosen(`${column}: ${group}`));
      if (groups.length === 0) continue;
      const timings = await sweep(
        mode,
        rows,
        groups.flatMap((group) => GROUPS[group]),
      );
      if (columns.size === 0) for (const group of groups) await assertAllTimed(group, [...timings.keys()]);
      columns.set(column, timings);
    }
  }

  const names = [...new Set([...columns.values()].flatMap((timings) => [...timings.keys()]))];
  const slowest = (name: string) => Math.max(...Array.from(columns.values(), (timings) => timings.get(name)!));
  const listed = names.filter((name) => slowest(name) >= NOTICEABLE_MS).sort((a, b) => slowest(b) - slowest(a));
  printTable(
    `Milliseconds, by mode and rows. Another ${names.length - listed.length} kinds of call took under ${NOTICEABLE_MS} everywhere`,
    listed.map((name) => ({
      Work: name,
      ...Object.fromEntries(Array.from(columns, ([column, timings]) => [column, timings.get(name)!])),
    })),
  );
}

async function sweep(mode: Mode, rows: number, parts: Part[]): Promise<Timings> {
  const time = new Timings();
  const [receiver, mailpit, stripe] = await Promise.all([
    Receiver.start(),
    Mailpit.start(),
    new StripeStandIn().start(),
  ]);
  const stage = await Stage.start(mode, {
    ...mailpit.env,
    ...stripe.env,
    ROPELINE_PLANS: catalogueFile(),
    ROPELINE_SIGN_UP: 'open',
    ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1',
  });
  // The checks of billing look for it. Events are still sent only where they are timed.
  stripe.endpoints = [{ url: `${stage.server.url}/v1/billing/stripe`, status: 'enabled', enabled_events: ['*'] }];
  const business = await openBusiness({ stage, receiver, mailpit, stripe }, rows, time);
  for (const part of parts) {
    console.error(`${mode}, ${rows} rows, at ${process.uptime().toFixed()} s: ${part.name}`);
    await part(business, time);
  }
  await stage.stop();
  await mailpit.stop();
  stripe.stop();
  receiver.stop();
  return time;
}
