import { randomBytes, randomUUID } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type ApiClient, createDatabase, dataOf, ropeline, scratchFolder } from '@ropeline/testing';
import { megabytes, milliseconds, printTable } from '../measure';
import { person } from '../people';
import { LARGE, Stage } from '../stage';

/** Below 1 only for a quick trial. */
const SCALE = Math.min(1, LARGE / 100_000);

interface Data {
  /** At the larger size. The smaller has a tenth. */
  batches: number;
  leadsEach: number;
  extra?: () => object;
  /** Sends the same leads each time, with a new Idempotency-Key, so that only the stored replies grow. */
  isRepeated?: boolean;
}

const DATA: Record<string, Data> = {
  'Ordinary leads': { batches: 100, leadsEach: 1_000 },
  'Leads with 16 KB of metadata': {
    batches: 200,
    leadsEach: 50,
    extra: () => ({ metadata: { noise: randomBytes(12_000).toString('base64') } }),
  },
  'Upserts with an Idempotency-Key': { batches: 200, leadsEach: 1_000, isRepeated: true },
};

export async function benchBackup(): Promise<void> {
  for (const [title, data] of Object.entries(DATA)) {
    const stage = await Stage.start('postgres');
    const api = stage.server.anonymous.withKey(stage.secret);
    const size = Math.ceil(data.leadsEach * SCALE);
    const rows = [];
    let sent = 0;
    for (const batches of [data.batches / 10, data.batches]) {
      while (sent < batches) await sendBatch(api, data, size, sent++);
      await stage.settle();
      for (const row of await roundTrip(stage)) rows.push({ Batches: `${batches} of ${size}`, ...row });
    }
    printTable(`Backup and restore, one run each: ${title}`, rows);
    await stage.stop();
  }
}

async function sendBatch(api: ApiClient, { extra, isRepeated }: Data, size: number, number: number): Promise<void> {
  const operations = Array.from({ length: size }, (_, index) => {
    const { name, email, phone, company } = person(isRepeated ? index : number * size + index);
    return { op: 'upsert', data: { name, email, phone, company, ...extra?.() } };
  });
  const request = api.post('/v1/batches/leads', { operations });
  await dataOf(isRepeated ? request.set('Idempotency-Key', randomUUID()) : request);
}

/** The embedded database gets its rows by the restore, which is much quicker than through its API. */
async function roundTrip({ databaseUrl, postgres }: Stage) {
  const folder = scratchFolder();
  const file = join(folder, 'backup.gz');
  const embedded = { ROPELINE_DATA_DIR: join(folder, 'data') };
  const steps = [
    ['backup', 'postgres', { DATABASE_URL: databaseUrl }],
    ['restore', 'embedded', embedded],
    ['backup', 'embedded', embedded],
    // Last, since each of the others needs the one before it.
    ['restore', 'postgres', { DATABASE_URL: await createDatabase(postgres!.url) }],
  ] as const;
  const rows = [];
  for (const [command, database, env] of steps) {
    const figures = await measure([command, file], env);
    rows.push({ Command: command, Database: database, ...figures });
    if (figures.Seconds === 'failed') break;
  }
  const size = (statSync(file, { throwIfNoEntry: false })?.size ?? 0) / 2 ** 20;
  rmSync(folder, { recursive: true });
  return rows.map((row) => ({ ...row, 'File MB': size }));
}

/** A command that fails is a result too, and the suite goes on. */
async function measure(args: string[], env: Record<string, string | undefined>) {
  const child = ropeline(args, env);
  let peak = 0;
  const watcher = setInterval(() => (peak = Math.max(peak, megabytes(child, 'VmHWM'))), 10);
  const elapsed = await milliseconds(() => child.exited);
  clearInterval(watcher);
  const isDone = (await child.exited) === 0;
  if (!isDone) console.error(`ropeline ${args[0]} failed:\n${child.output.slice(0, 1_000)}`);
  return { Seconds: isDone ? elapsed / 1000 : 'failed', 'Peak RSS MB': peak };
}
