import { createWriteStream, openAsBlob } from 'node:fs';
import { stat, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type {
  Import,
  ImportProgress,
  ImportSummary,
  LeadsExportParams,
  SubscribersExportParams,
  SubscribersImportParams,
} from '@ropeline/sdk';
import { SingleBar } from 'cli-progress';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { keyClient, UsageError } from '../connection';
import { print, table } from '../output';

import { askEncoding } from './ask-encoding';
import { describeImport } from './import-report';

const WAITLIST_OPTION = ['--waitlist <key>', "this waitlist's subscribers, in place of leads"] as const;

interface ImportOptions extends Pick<SubscribersImportParams, 'existing' | 'encoding' | 'sheet'> {
  waitlist?: string;
  dryRun?: boolean;
  map?: Record<string, string>;
  mapStatus?: Record<string, string>;
  dateOrder?: SubscribersImportParams['date_order'];
  headerRow?: number;
  addPoints?: number;
}

type ExportOptions = { waitlist?: string; updatedSince?: string; importId?: string } & Pick<
  LeadsExportParams,
  'source' | 'tag' | 'search'
> & { status?: string };

export function addTransferCommands(program: Command): void {
  program
    .command('import')
    .description('import leads or subscribers from a CSV file or an Excel workbook, with the key in ROPELINE_API_KEY')
    .argument('<file>')
    .option(...WAITLIST_OPTION)
    .option('--dry-run', 'show what would happen, and write nothing')
    .option(
      '--map <column=field>',
      'read a column as a field, as metadata or not at all (ignore); may be repeated',
      addMapping,
    )
    .option('--map-status <value=status>', 'read a value in the status column as a status; may be repeated', addMapping)
    .addOption(
      new Option('--existing <action>', 'for a record that is there already (default: update)').choices([
        'update',
        'fill',
        'skip',
      ]),
    )
    .addOption(new Option('--date-order <order>', 'for dates like 01/02/2026').choices(['dmy', 'mdy']))
    .option('--encoding <name>', 'of a file that is not UTF-8, such as windows-1252')
    .option('--sheet <name>', 'of a workbook (default: the first that has contacts)')
    .option('--header-row <number>', 'where the header is, or 0 if there is none', Number)
    .option('--add-points <number>', "to subscribers' points (default: enough to put newcomers behind them)", Number)
    .action((path: string, options: ImportOptions) => importFile(program, path, options));

  const imports = program.command('imports').description('look up the imports of the last 30 days');
  imports
    .command('list')
    .description('list the latest 100, with their state and counts')
    .action(async () => {
      const { data } = await keyClient(program).imports.list({ limit: 100 });
      print(program, data, describeImports(data));
    });
  imports
    .command('failed-rows')
    .description("save an import's failed rows as CSV, to mend and import")
    .argument('<id>')
    .argument('[file]', 'default: standard output')
    .action(async (id: string, path?: string) => save(program, await keyClient(program).imports.failedRows(id), path));

  program
    .command('export')
    .description('export leads or subscribers as CSV, with the key in ROPELINE_API_KEY')
    .argument('[file]', 'default: standard output')
    .option(...WAITLIST_OPTION)
    .option('--status <status>', 'only those with this status')
    .option('--search <text>', 'only those with these words in their name, email, company or phone')
    .option('--source <source>', 'only leads from this source')
    .option('--tag <tag>', 'only leads with this tag')
    .option('--import-id <id>', 'only leads that this import created')
    .option('--updated-since <time>', 'only leads updated since this ISO 8601 date or time')
    .action((path: string | undefined, options: ExportOptions) => exportFile(program, path, options));
}

async function importFile(program: Command, path: string, options: ImportOptions): Promise<void> {
  // It is read twice if its encoding has to be asked for.
  if (!(await stat(path).catch(asUsageError)).isFile())
    throw new UsageError(`${path} is a folder or a pipe. Name a file.`);
  const file = await openAsBlob(path);
  let summary: ImportSummary | undefined;
  for (let { encoding } = options; !summary;) {
    try {
      summary = await send(program, file, { ...options, encoding });
    } catch (error) {
      encoding = await askEncoding(error);
      if (!encoding) throw error;
    }
  }
  print(program, summary, describeImport(summary));
  if (summary.failed > 0) process.exitCode = 1;
}

function send(program: Command, file: Blob, options: ImportOptions): Promise<ImportSummary> {
  const client = keyClient(program);
  const { waitlist, dryRun, map, mapStatus, dateOrder, headerRow, addPoints, ...sameNames } = options;
  const query = {
    ...sameNames,
    dry_run: dryRun,
    mapping: map,
    status_mapping: mapStatus,
    date_order: dateOrder,
    header_row: headerRow,
    add_points: addPoints,
  };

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
  return imported.finally(() => bar.stop());
}

function describeImports(imports: Import[]): string[] {
  return table(
    ['ID', 'STARTED', 'INTO', 'STATE', 'ROWS', 'CREATED', 'UPDATED', 'FAILED'],
    imports.map(({ id, created_at, resource, waitlist, state, rows, total_rows, created, updated, failed }) => [
      ...[id, created_at, waitlist ?? resource, state],
      ...[`${rows} of ${total_rows}`, created, updated, failed],
    ]),
  );
}

async function exportFile(
  program: Command,
  path: string | undefined,
  { waitlist, updatedSince, importId, ...rest }: ExportOptions,
): Promise<void> {
  const client = keyClient(program);
  // The server knows which filters each list has, and names a wrong one.
  const filters = { ...rest, updated_since: updatedSince, import_id: importId };
  const csv = await (waitlist
    ? client.subscribers.export(waitlist, filters as SubscribersExportParams)
    : client.leads.export(filters as LeadsExportParams));
  await save(program, csv, path);
}

async function save(program: Command, csv: ReadableStream<Uint8Array>, path: string | undefined): Promise<void> {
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
  if (!column || !field) throw new InvalidArgumentError('It must look like "Work mail=email" or "Won=converted".');
  return { ...mapping, [column]: field };
}

/** For the file system's errors, which say all that the user needs. */
function asUsageError(error: unknown): never {
  throw error instanceof Error && 'syscall' in error ? new UsageError(error.message) : error;
}
