import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from '@ropeline/testing';
import { alternate, load, milliseconds, printTable, ratio, ROUNDS } from '../measure';
import { Stage } from '../stage';
import { populate, requestFor } from './api';

/** How often the meter writes, so that each run pays for one write. */
const RUN_SECONDS = 3;

const RANGES = [
  ['1 hour', 1, 'minute'],
  ['24 hours', 24, 'hour'],
  ['30 days', 720, 'day'],
  ['90 days', 2_160, 'day'],
] as const;

export async function benchUsage(): Promise<void> {
  await meteringOnAndOff();
  await dashboardQueries();
}

async function dashboardQueries(): Promise<void> {
  const stage = await Stage.start('postgres');
  await sql(
    stage.databaseUrl!,
    `INSERT INTO usage
     SELECT (SELECT max(id) FROM tenants WHERE environment = 'production'), grain, CASE key WHEN 0 THEN '' ELSE 'key_' || key END,
       date_trunc(grain, now()) - step * ('1 ' || grain)::interval, 'GET /endpoint/' || kind / 2, 200 + kind % 2, 50, 1, 0
     FROM (VALUES ('minute', 2880), ('hour', 840), ('day', 90)) grains (grain, steps), generate_series(steps, 0, -1) step,
       generate_series(0, 100) key, generate_series(0, 9) kind`,
  );
  await stage.settle();

  const rows = [];
  for (const [name, hours, interval] of RANGES) {
    const trialOf = (group_by?: 'key' | 'endpoint') => () =>
      milliseconds(() =>
        stage.client.usage.get({ from: new Date(Date.now() - hours * 3_600_000).toISOString(), interval, group_by }),
      );
    rows.push({
      Range: name,
      ...(await alternate({ 'Over time': trialOf(), 'By key': trialOf('key'), 'By endpoint': trialOf('endpoint') })),
    });
  }
  printTable(
    "Milliseconds for the dashboard's queries: 100 keys, each using 10 pairs of endpoint and status every minute for 90 days",
    rows,
  );
  await stage.stop();
}

/** On the quickest request, where metering weighs most, and in one process, so that nothing else differs. */
async function meteringOnAndOff(): Promise<void> {
  const stage = await Stage.start('postgres');
  const setUp = await populate(stage);
  await stage.settle();
  const { url, process: server } = await stage.serveSwitchable('usage');
  const run = async () =>
    (await load({ url, setUp, request: requestFor('Get a lead'), seconds: RUN_SECONDS })).perSecond;

  // The difference is smaller than the noise of a few rounds.
  const { on, off } = await alternate(
    {
      // The wait keeps its last write out of the next run.
      on: () => run().finally(() => sleep(RUN_SECONDS * 1000)),
      async off() {
        server.signal('SIGUSR2');
        const perSecond = await run();
        server.signal('SIGUSR2');
        return sleep(RUN_SECONDS * 1000, perSecond);
      },
    },
    ROUNDS * 3,
  );
  printTable('Leads read a second, over 1,000 keys and 64 connections', [
    { 'Metering on': on, 'Metering off': off, Ratio: ratio(on, off) },
  ]);
  await server.stop();
  await stage.stop();
}
