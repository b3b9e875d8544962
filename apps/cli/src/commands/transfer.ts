import { createWriteStream, openAsBlob } from 'node:fs';
import { access, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type {
  ImportProgress,
  ImportSummary,
  LeadsExportParams,
  LeadsImportParams,
  SubscribersExportParams,
} from '@ropeline/sdk';
import { SingleBar } from 'cli-progress';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { keyClient, UsageError } from '../connection';
import { print, table } from '../output';

const ERRORS_SHOWN = 20;
const WAITLIST_OPTION = ['--waitlist <key>', "this waitlist's subscribers, in place of leads"] as const;

interface ImportOptions {
  waitlist?: string;
  dryRun?: boolean;
  map?: Record<string, string>;
  dateOrder?: LeadsImportParams['date_order'];
}

type ExportOptions = { waitlist?: string; updatedSince?: string } & Pick<
  LeadsExportParams,
  'source' | 'tag' | 'search'
> & { status?: string };

export function addTransferCommands(program: Command): void {
  program
    .command('import')
    .description('import leads or subscribers from a CSV file, with the key in ROPELINE_API_KEY')
    .argument('<file>')
    .option(...WAITLIST_OPTION)
    .option('--dry-run', 'show what would happen, and write nothing')
    .option(
      '--map <column=field>',
      'read a column as a field, as metadata or not at all (ignore); may be repeated',
      addMapping,
    )
    .addOption(new Option('--date-order <order>', 'for dates like 01/02/2026').choices(['dmy', 'mdy']))
    .action((path: string, options: ImportOptions) => importFile(program, path, options));

  program
    .command('export')
    .description('export leads or subscribers as CSV, with the key in ROPELINE_API_KEY')
    .argument('[file]', 'default: standard output')
    .option(...WAITLIST_OPTION)
    .option('--status <status>', 'only those with this status')
    .option('--search <text>', 'only those with this in their name, email or company')
    .option('--source <source>', 'only leads from this source')
    .option('--tag <tag>', 'only leads with this tag')
    .option('--updated-since <time>', 'only leads updated since this ISO 8601 date or time')
    .action((path: string | undefined, options: ExportOptions) => exportFile(program, path, options));
}

async function importFile(
  program: Command,
  path: string,
  { waitlist, dryRun, map, dateOrder }: ImportOptions,
): Promise<void> {
  const client = keyClient(program);
  await access(path).catch(asUsageError);
  const file = await openAsBlob(path);
  const query = { dry_run: dryRun, mapping: map, date_order: dateOrder };

  const bar = new SingleBar({ format: '{phase} {bar} {percentage}%', clearOnComplete: true });
  const onProgress = (progress: ImportProgress) => {
    const isUploading = progress.phase === 'upload' && progress.bytes < file.size;
    const percent =
      progress.phase === 'import' ? progress.percent : isUploading ? (100 * progress.bytes) / file.size : 0;
    bar.update(percent, { phase: isUploading ? 'Uploading' : 'Importing' });
  };
  bar.start(100, 0, { phase: 'Uploading' });
  const imported = waitlist
    ? client.subscribers.import(waitlist, file, query, { onProgress })
    : client.leads.import(file, query, { onProgress });
  const summary = await imported.finally(() => bar.stop());

  print(program, summary, describe(summary));
  if (summary.failed > 0) process.exitCode = 1;
}

function describe({
  dry_run,
  rows,
  created,
  updated,
  unchanged,
  failed,
  errors,
  warnings,
  columns,
}: ImportSummary): string[] {
  const notes = [...warnings, ...errors.slice(0, ERRORS_SHOWN)].map(({ line, message }) => `Line ${line}: ${message}`);
  if (failed > ERRORS_SHOWN) notes.push(`${failed - ERRORS_SHOWN} more rows failed. --json lists up to 1,000.`);
  const counts = Object.entries({ created, updated, unchanged, failed }).map(
    ([name, count]) => `${count.toLocaleString('en')} ${name}`,
  );
  return [
    ...table(
      ['COLUMN', 'READ AS'],
      columns.map(({ column, field }) => [column, field]),
    ),
    ...(notes.length > 0 ? ['', ...notes] : []),
    '',
    `${rows.toLocaleString('en')} rows: ${counts.join(', ')}.${dry_run ? ' This was a dry run: nothing was written.' : ''}`,
  ];
}

async function exportFile(
  program: Command,
  path: string | undefined,
  { waitlist, updatedSince, ...rest }: ExportOptions,
): Promise<void> {
  const client = keyClient(program);
  // The server knows which filters each list has, and names a wrong one.
  const filters = { ...rest, updated_since: updatedSince };
  const csv = await (waitlist
    ? client.subscribers.export(waitlist, filters as SubscribersExportParams)
    : client.leads.export(filters as LeadsExportParams));
  if (!path) return pipeline(csv, process.stdout).catch(asUsageError);

  const bar = new SingleBar({ format: 'Exporting {value} KB', clearOnComplete: true });
  let bytes = 0;
  async function* counted() {
    for await (const chunk of csv) {
      bar.update(Math.round((bytes += chunk.length) / 1024));
      yield chunk;
    }
  }

  // Renamed when whole, so that a broken transfer neither looks complete nor replaces an earlier export.
  const draft = `${path}.part`;
  bar.start(Infinity, 0);
  try {
    await pipeline(counted(), createWriteStream(draft));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    asUsageError(error);
  } finally {
    bar.stop();
  }
  print(program, { file: path, bytes }, [`Wrote ${bytes.toLocaleString('en')} bytes to ${path}.`]);
}

function addMapping(pair: string, mapping: Record<string, string> = {}): Record<string, string> {
  const [, column, field] = /^(.+)=(\w+)$/.exec(pair) ?? [];
  if (!column || !field) throw new InvalidArgumentError('It must look like "Work mail=email".');
  return { ...mapping, [column]: field };
}

/** For the file system's errors, which say all that the user needs. */
function asUsageError(error: unknown): never {
  throw error instanceof Error && 'syscall' in error ? new UsageError(error.message) : error;
}
