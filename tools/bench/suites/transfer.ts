import { join } from 'node:path';
import { Child, type Mode, scratchFolder, sql } from '@ropeline/testing';
import { alternate, milliseconds, printTable, ratio } from '../measure';
import { csvFile, drain, person } from '../people';
import { LARGE, Stage } from '../stage';
import { leadsFile } from './leads';
import { subscribersFile } from './waitlists';

const ROWS = Math.min(100_000, LARGE);
const COUNTED = ROWS.toLocaleString('en');

const seconds = async (work: () => Promise<unknown>) => (await milliseconds(work)) / 1000;

/** Each gives a row of a file with so many rows. */
const REPEATS: Record<string, (number: number, rows: number) => string> = {
  'One address, with a new value in each row': (number) => `Ada,ada@example.com,,${number}`,
  'One address, with a new name in each row': (number) => `Ada ${number},ada@example.com,,`,
  'One address, with a new external id in each row': (number) => `Ada,ada@example.com,${number},`,
  'One name, and no address': (number) => `Ada,,,${number}`,
  'Everyone twice, half the file apart': (number, rows) => `,${person(number % (rows / 2)).email},,${number}`,
};

/** Both fill the same empty table, with all its indexes, with the same rows. */
export async function benchImportAgainstCopy(): Promise<void> {
  const stage = await Stage.start('postgres');
  const url = stage.databaseUrl!;
  const dump = join(scratchFolder(), 'leads.copy');
  const psql = (command: string) => new Child('psql', [url, '--command', command]).succeeded();
  const { blob } = await leadsFile(ROWS);
  await stage.client.leads.import(blob);
  await psql(`\\copy leads TO '${dump}'`);
  const fromEmpty = (fill: () => Promise<unknown>) => async () => {
    await sql(url, 'TRUNCATE leads, lead_tags, lead_counts, lead_tag_counts CASCADE');
    return seconds(fill);
  };
  const taken = await alternate(
    {
      import: fromEmpty(() => stage.client.leads.import(blob)),
      copy: fromEmpty(() => psql(`\\copy leads FROM '${dump}'`)),
    },
    3,
  );
  printTable(`Seconds to load ${COUNTED} leads`, [
    { Import: taken.import, 'psql \\copy': taken.copy, Ratio: ratio(taken.import, taken.copy) },
  ]);
  await stage.stop();
}

export async function benchRepeats(mode: Mode): Promise<void> {
  const stage = await Stage.start(mode);
  const timeOf = async (rowOf: (typeof REPEATS)[string], rows: number) => {
    const { blob } = await csvFile('Name,Email,External ID,Visit', rows, (number) => rowOf(number, rows));
    const { secret } = await stage.server.workspace();
    return stage.watch(() => stage.client.leads.import(blob, {}, { headers: { authorization: `Bearer ${secret}` } }));
  };
  const results = [];
  for (const [name, rowOf] of Object.entries(REPEATS)) {
    const [few, many] = [await timeOf(rowOf, ROWS / 10), await timeOf(rowOf, ROWS)];
    results.push({ File: name, 'Seconds for a tenth': few.Seconds, ...many, Ratio: ratio(many.Seconds, few.Seconds) });
  }
  printTable(`Importing ${COUNTED} rows that repeat (${mode})`, results);
  await stage.stop();
}

export async function benchExports(mode: Mode): Promise<void> {
  const stage = await Stage.start(mode);
  const { leads, waitlists, subscribers } = stage.client;
  const { key } = await waitlists.create({ name: 'Launch' });
  await leads.import((await leadsFile(ROWS)).blob);
  await subscribers.import(key, (await subscribersFile(ROWS)).blob);
  await stage.settle();
  const taken = await alternate(
    {
      leads: () => seconds(() => drain(leads.export())),
      subscribers: () => seconds(() => drain(subscribers.export(key))),
    },
    3,
  );
  printTable(`Seconds to export ${COUNTED} rows (${mode})`, [
    { Leads: taken.leads, Subscribers: taken.subscribers, Ratio: ratio(taken.subscribers, taken.leads) },
  ]);
  await stage.stop();
}
