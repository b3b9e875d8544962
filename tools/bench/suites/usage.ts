import { sql } from '@ropeline/testing';
import { Alerts, Meter } from '@ropeline/usage';
import type { DataSource } from 'typeorm';
import { alternate, milliseconds, printTable } from '../measure';
import { Stage } from '../stage';

const RANGES = [
  ['1 hour', 1, 'minute'],
  ['24 hours', 24, 'hour'],
  ['30 days', 720, 'day'],
  ['90 days', 2_160, 'day'],
] as const;

export async function benchUsage(): Promise<void> {
  printTable('Metering, on the path of a request', [{ 'µs a request': await costOfMetering() }]);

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

/** Neither is started, so neither writes. */
async function costOfMetering(): Promise<number> {
  const [meter, alerts] = [new Meter({} as DataSource), new Alerts({} as DataSource)];
  const keys = Array.from({ length: 1_000 }, (_, index) => `key_${index}`);
  const policy = {
    name: 'hourly',
    scope: 'key',
    limit: 1_000,
    window: 3_600,
    algorithm: 'sliding',
    mode: 'enforce',
    categories: undefined,
  } as const;
  const usage = { policy, used: 10, remaining: 990, resetTime: 0, resetIn: 0 };
  const requests = 1e6;
  const { microseconds } = await alternate({
    microseconds() {
      const started = performance.now();
      for (let request = 0; request < requests; request++) {
        const key = keys[request % keys.length]!;
        alerts.watch(1, key, usage);
        meter.count(1, key, 'GET /v1/leads', 200 + (request % 3), 'allowed');
      }
      return Promise.resolve(((performance.now() - started) * 1000) / requests);
    },
  });
  return microseconds;
}
