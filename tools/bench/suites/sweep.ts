import { readFileSync } from 'node:fs';
import { type Mode, Receiver } from '@ropeline/testing';
import { printTable } from '../measure';
import { LARGE, Stage } from '../stage';
import { timeAccounts, timeOperator } from '../sweep/accounts';
import { openBusiness } from '../sweep/business';
import { timeDashboard, timePython } from '../sweep/clients';
import { timeCommands, timeUpkeep } from '../sweep/commands';
import { timeImports, timeLeads, timeWaitlists } from '../sweep/contacts';
import { timePeople } from '../sweep/people';
import { Timings } from '../sweep/timings';

/** What is quicker than this everywhere is counted, and not listed. */
const NOTICEABLE_MS = Number(process.env.BENCH_NOTICEABLE_MS ?? 25);

/** Every operation, command and page, to find what is slow or grows with the data. */
export async function benchSweep(): Promise<void> {
  const columns = new Map<string, Timings>();
  for (const mode of ['postgres', 'embedded'] as const)
    for (const rows of [1_000, LARGE / 10])
      columns.set(`${mode}, ${rows.toLocaleString('en')}`, await sweep(mode, rows));

  const names = [...new Set([...columns.values()].flatMap((timings) => [...timings.keys()]))];
  const document = readFileSync('libs/platform/src/openapi/generated/openapi.json', 'utf8');
  for (const [, operation] of document.matchAll(/"operationId": "(.*)"/g))
    if (!names.some((name) => name.split(' ')[0] === operation)) throw new Error(`${operation} is not timed.`);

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

async function sweep(mode: Mode, rows: number): Promise<Timings> {
  const time = new Timings();
  const receiver = await Receiver.start();
  const stage = await Stage.start(mode, { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1' });
  const business = await openBusiness(stage, rows, receiver, time);
  await timeAccounts(business, receiver, time);
  for (const part of [
    timeLeads,
    timeImports,
    timeWaitlists,
    timePeople,
    timeOperator,
    timePython,
    timeDashboard,
    timeCommands,
    timeUpkeep,
  ])
    await part(business, time);
  await stage.stop();
  receiver.stop();
  return time;
}
