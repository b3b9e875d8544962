/**
 * Puts recorded data where an installation will find it. Two things are changed first, while it is still in its old format:
 * what expires is moved on to the present, and webhooks are pointed at the test's own receiver.
 */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import { Child, findProgram, scratchFolder, sql } from '@ropeline/testing';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const DATE = /\d{4}-\d\d-\d\d/g;

const RUN_SQL = `
  const { PGlite } = await import('@electric-sql/pglite');
  const { pg_trgm } = await import('@electric-sql/pglite/contrib/pg_trgm');
  const database = await PGlite.create(process.argv[1], { extensions: { pg_trgm } });
  await database.exec(process.argv[2]);
  await database.close();`;

const later = (text, days) =>
  text.replace(DATE, (date) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10));

function withoutClientAddress(field, value) {
  if (field === 'payload' && value) return JSON.stringify(JSON.parse(value, withoutClientAddress));
  return field === 'client_ip' ? undefined : value;
}

/** The release gave a rate even where there were more sign-ups than visitors. */
function withoutUntrueRate(_field, value) {
  const isUntrue = value?.conversion_rate !== undefined && value.subscribers > (value.unique_visitors || value.views);
  return isUntrue ? { ...value, conversion_rate: null } : value;
}

export class Recording {
  readonly record;
  private readonly days;
  private readonly oldUrl;

  constructor(
    private readonly folder,
    private readonly receiverUrl,
  ) {
    const text = this.read('record.json').toString();
    const { receiver_url, recorded_at } = JSON.parse(text);
    this.oldUrl = receiver_url;
    // Whole days keep usage in its buckets. The data is then 1 to 25 hours old, so every retry is due.
    this.days = Math.floor((Date.now() - Date.parse(recorded_at) - HOUR_MS) / DAY_MS);

    this.record = JSON.parse(text.replaceAll(receiver_url, receiverUrl));
    // The upgrade keeps only a hash of a client's address. Stored replies are encrypted, and stay as they are.
    for (const part of ['answers', 'queued'])
      this.record[part] = JSON.parse(JSON.stringify(this.record[part]), withoutClientAddress);
    this.record.answers = JSON.parse(JSON.stringify(this.record.answers), withoutUntrueRate);
    for (const answer of this.record.answers) {
      const moved = (field, value) => (value && answer.expiring.includes(field) ? later(value, this.days) : value);
      answer.path = later(answer.path, this.days);
      answer.data = JSON.parse(JSON.stringify(answer.data), moved);
    }
    // A cursor of the changes feed carries its own age.
    const changes = this.record.cursors.find(({ path }) => path.endsWith('/changes'));
    const cursor = JSON.parse(Buffer.from(changes.cursor, 'base64url').toString());
    cursor.since += this.days * DAY_MS;
    changes.cursor = Buffer.from(JSON.stringify(cursor)).toString('base64url');
  }

  read(name) {
    return readFileSync(join(this.folder, name));
  }

  async unpackFolder({ env }) {
    const tar = join(scratchFolder(), 'data.tar');
    writeFileSync(tar, brotliDecompressSync(this.read('embedded.tar.br')));
    // In place of the empty database that a test's installation starts with.
    rmSync(env.ROPELINE_DATA_DIR, { recursive: true, force: true });
    mkdirSync(env.ROPELINE_DATA_DIR);
    await new Child('tar', ['-xf', tar, '-C', env.ROPELINE_DATA_DIR]).succeeded();
    const cluster = join(env.ROPELINE_DATA_DIR, 'postgres');
    await new Child(process.execPath, ['--input-type=module', '-e', RUN_SQL, cluster, this.updates()]).succeeded();
  }

  async loadDump({ env }) {
    const options = ['--exit-on-error', '--no-owner', `--dbname=${env.DATABASE_URL}`];
    await new Child(findProgram('pg_restore'), [...options, join(this.folder, 'postgres.dump')]).succeeded();
    await sql(env.DATABASE_URL, this.updates());
  }

  /** Edited as text, so that every other byte stays as the release wrote it. */
  async restoreBackup(installation) {
    const text = gunzipSync(this.read('backup.gz')).toString().replaceAll(this.oldUrl, this.receiverUrl);
    const tables = text.split(/(?=\n\{"table":)/).map((rows) => {
      const table = /^\n\{"table":"(\w+)"/.exec(rows)?.[1];
      const columns = this.record.expiring[table];
      const times = columns && new RegExp(`"(?:${columns.join('|')})":"[^"]+`, 'g');
      return times ? rows.replace(times, (time) => later(time, this.daysFor(table))) : rows;
    });
    const file = join(scratchFolder(), 'backup.gz');
    writeFileSync(file, gzipSync(tables.join('')));
    await installation.run(['restore', file]).succeeded();
  }

  private updates() {
    const moves = Object.entries<string[]>(this.record.expiring).flatMap(([table, columns]) =>
      columns.map(
        (column) => `UPDATE ${table} SET ${column} = ${column} + interval '${this.daysFor(table) * 24} hours'`,
      ),
    );
    return [...moves, `UPDATE webhooks SET url = replace(url, '${this.oldUrl}', '${this.receiverUrl}')`].join(';');
  }

  /** Stored replies and sign-in links last only 24 hours. */
  private daysFor(table) {
    return ['idempotency_records', 'sign_ins'].includes(table) ? this.days + 1 : this.days;
  }
}
