import { APIError, type ImportSummary, type LeadsImportParams, type RequestOptions } from '@ropeline/sdk';
import { useMutation } from '@tanstack/react-query';
import { Download, Upload } from 'lucide-react';
import { useState } from 'react';
import { count } from '../format';
import { saveFile } from '../save-file';
import { DialogButton } from './dialog';
import { Field } from './form';
import { Problem } from './loaded';
import { Figures } from './page';
import { Table } from './table';

const NOTES_SHOWN = 8;

type Send = (file: File, query: LeadsImportParams, options: RequestOptions) => Promise<ImportSummary>;

export function ExportButton({
  name,
  download,
}: {
  name: string;
  download: () => Promise<ReadableStream<Uint8Array>>;
}) {
  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      const chunks: BlobPart[] = [];
      await (await download()).pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk as BlobPart) }));
      saveFile(`${name}.csv`, new Blob(chunks, { type: 'text/csv' }));
    },
  });
  return (
    <>
      <Problem error={error} />
      <button disabled={isPending} onClick={() => mutate()}>
        <Download /> {isPending ? 'Exporting…' : 'Export'}
      </button>
    </>
  );
}

export function ImportButton({ name, send }: { name: string; send: Send }) {
  return (
    <DialogButton
      label={
        <>
          <Upload /> Import
        </>
      }
      title={`Import ${name}`}
    >
      {() => <Importer send={send} />}
    </DialogButton>
  );
}

/** A dry run first, to show how the file will be read. */
function Importer({ send }: { send: Send }) {
  const [percent, setPercent] = useState<number>();
  const {
    mutate,
    data: summary,
    variables,
    isPending,
    error,
  } = useMutation({
    mutationFn({ file, ...query }: { file: File } & LeadsImportParams) {
      setPercent(undefined);
      return send(file, query, {
        onProgress: (progress) => progress.phase === 'import' && setPercent(progress.percent),
      });
    },
  });
  const preview = (file: File | undefined, query?: LeadsImportParams) =>
    file && mutate({ ...query, file, dry_run: true });

  return (
    <>
      <Field label="CSV file or Excel workbook, from a spreadsheet or another tool">
        <input
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          disabled={isPending}
          onChange={({ target }) => preview(target.files?.[0])}
        />
      </Field>
      {isPending && (
        <progress aria-label={variables.dry_run ? 'Reading the file' : 'Importing'} max={100} value={percent} />
      )}
      <Problem error={error} />
      <EncodingChoice error={error} onChoose={(encoding) => preview(variables?.file, { encoding })} />
      {summary && <Summary summary={summary} />}
      {summary?.dry_run && (
        <div className="row end">
          {summary.warnings.some(({ message }) => message.includes('date_order')) && (
            <>
              <button onClick={() => preview(variables.file, { ...variables, date_order: 'dmy' })}>
                Days come first
              </button>
              <button onClick={() => preview(variables.file, { ...variables, date_order: 'mdy' })}>
                Months come first
              </button>
            </>
          )}
          <button className="primary" onClick={() => mutate({ ...variables, dry_run: false })}>
            Import {count(summary.rows - summary.failed)} rows
          </button>
        </div>
      )}
    </>
  );
}

/** For a file that does not decode: its line at fault in each likely encoding. */
function EncodingChoice({ error, onChoose }: { error: unknown; onChoose: (encoding: string) => void }) {
  const readings = (error instanceof APIError && error.details.readings) as
    { encoding: string; text: string }[] | false;
  if (!readings) return null;
  return (
    <Table
      name="Encodings"
      rows={readings}
      empty=""
      columns={{
        'Which reads right?': ({ text }) => text,
        Encoding: ({ encoding }) => <button onClick={() => onChoose(encoding)}>{encoding}</button>,
      }}
    />
  );
}

function Summary({ summary }: { summary: ImportSummary }) {
  const { dry_run, created, updated, unchanged, failed, columns, errors, warnings, overwritten } = summary;
  const unshown = warnings.length + failed - NOTES_SHOWN;
  return (
    <>
      <p className={`notice ${dry_run ? 'accent' : 'good'}`} role="status">
        {dry_run ? 'This is a preview. Nothing has been written yet.' : 'The import is complete.'}
      </p>
      <Figures
        of={{ New: count(created), Updated: count(updated), Unchanged: count(unchanged), Failed: count(failed) }}
      />
      {[...warnings, ...errors].slice(0, NOTES_SHOWN).map(({ row, message }) => (
        <p key={`${row} ${message}`} className="notice warn">
          Row {row}: {message}
        </p>
      ))}
      {unshown > 0 && <p className="soft">And {count(unshown)} more.</p>}
      {overwritten.length > 0 && (
        <Table
          name="Overwritten values"
          rows={overwritten}
          empty=""
          columns={{
            Overwrites: ({ field }) => <code>{field}</code>,
            Records: ({ records }) => count(records),
            'For example': ({ from, to }) => `${from} → ${to}`,
          }}
        />
      )}
      {dry_run && (
        <Table
          name="Columns"
          rows={columns}
          empty=""
          columns={{ Column: ({ column }) => column, 'Read as': ({ field }) => <code>{field}</code> }}
        />
      )}
    </>
  );
}
