import { Button, NativeSelect, NumberInput } from '@mantine/core';
import type { ImportColumn, ImportSummary, LeadsImportParams } from '@ropeline/sdk';
import { Card, Notice } from '../components/page';
import { faultsOf, inPlainWords, Problem, validationDetailsOf } from '../components/problem';
import { Table } from '../components/table';
import { words } from '../format';

const ENCODINGS: Record<string, string> = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Western European (Windows)',
  'windows-1250': 'Central European (Windows)',
  'windows-1251': 'Cyrillic (Windows)',
  'windows-1253': 'Greek (Windows)',
  'windows-1254': 'Turkish (Windows)',
  'windows-1257': 'Baltic (Windows)',
  macintosh: 'Western European (Mac)',
  cp850: 'Western European (DOS)',
  shift_jis: 'Japanese (Shift JIS)',
  gb18030: 'Chinese (GB 18030)',
  'euc-kr': 'Korean (EUC-KR)',
  'utf-16le': 'UTF-16 (little-endian)',
  'utf-16be': 'UTF-16 (big-endian)',
};
const EXISTING = { update: 'Update it from the file', fill: 'Fill only its empty fields', skip: 'Leave it as it is' };
const DATE_ORDERS = { '': 'As the file shows', dmy: 'Day first (31/01)', mdy: 'Month first (01/31)' };
const TARGETS: Partial<Record<string, string>> = { metadata: 'Keep in metadata', ignore: 'Leave out' };

/** Columns have other keys once the file is read another way. */
const NO_MAPPINGS = { mapping: undefined, status_mapping: undefined };

type Change = (changed: LeadsImportParams) => void;

const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

/** Why the file cannot be read. For one that does not decode, its line at fault in each likely encoding. */
export function Refusal({ error, change, retry }: { error: Error; change: Change; retry: () => void }) {
  const readings = validationDetailsOf(error)?.readings;
  const [fault] = faultsOf(error);
  if (!fault) return <Problem error={error} action={<Button onClick={retry}>Try again</Button>} />;
  if (!readings) return <Notice tone="bad">{inPlainWords(fault.message)}</Notice>;
  return (
    <Card title="Which of these reads right?">
      <Notice tone="warn">This file does not say how its letters are stored, and only a reader can tell.</Notice>
      <Table
        name="Encodings"
        rows={readings}
        columns={[
          { name: 'A line of the file', cell: ({ text }) => text },
          {
            name: 'Actions',
            cell: ({ encoding }) => (
              <Button size="xs" onClick={() => change({ encoding, ...NO_MAPPINGS })}>
                {ENCODINGS[encoding]}
              </Button>
            ),
          },
        ]}
      />
    </Card>
  );
}

interface SettingsProps {
  summary: ImportSummary | undefined;
  error: Error | null;
  settings: LeadsImportParams;
  statuses: readonly string[];
  change: Change;
}

export function ImportSettings({ summary, error, settings, statuses, change }: SettingsProps) {
  // A file in which no column was recognised has no summary, and its refusal lists the columns.
  const refused = validationDetailsOf(error);
  const { columns, targets, sheet, sheets } = { targets: summary?.fields, ...summary, ...refused };
  if (!columns || !targets) return null;
  // A heading with letters beyond ASCII has another key in another encoding.
  const isPlain = ([key]: [string, unknown]) =>
    columns.some((each) => each.key === key && /^[ -~]*$/.test(each.column));
  const plainMapping = Object.fromEntries(Object.entries(settings.mapping ?? {}).filter(isPlain));
  const headerRow = settings.header_row ?? summary?.header_row;

  return (
    <>
      <Card title="How the file is read">
        <div className="pairs">
          <NativeSelect
            label="If a record is there already"
            data={optionsOf(EXISTING)}
            value={settings.existing}
            onChange={({ target }) => change({ existing: target.value as keyof typeof EXISTING })}
          />
          <NativeSelect
            label="Date order"
            data={optionsOf(DATE_ORDERS)}
            value={settings.date_order ?? ''}
            onChange={({ target }) => change({ date_order: (target.value as keyof typeof DATE_ORDERS) || undefined })}
          />
          {sheet ? (
            <NativeSelect
              label="Sheet"
              data={sheets}
              value={settings.sheet ?? sheet}
              onChange={({ target }) => change({ sheet: target.value, header_row: undefined, ...NO_MAPPINGS })}
            />
          ) : (
            <NativeSelect
              label="Encoding"
              data={optionsOf(ENCODINGS)}
              value={settings.encoding ?? summary?.encoding}
              onChange={({ target }) => change({ encoding: target.value, mapping: plainMapping })}
            />
          )}
          <NumberInput
            key={sheet}
            label="Header row"
            description="0 if the file has none."
            min={0}
            max={1_000}
            allowDecimal={false}
            hideControls
            defaultValue={headerRow}
            onChange={(row) => typeof row === 'number' && change({ header_row: row, ...NO_MAPPINGS })}
          />
        </div>
      </Card>
      <div className="halves">
        <Columns columns={columns} targets={targets} mapping={settings.mapping} change={change} />
        {summary && summary.statuses.length > 0 && (
          <Statuses found={summary.statuses} statuses={statuses} mapping={settings.status_mapping} change={change} />
        )}
      </div>
    </>
  );
}

type Mapping = LeadsImportParams['mapping'];

/** What the person chose for this key or value, if anything. */
function chosenIn(mapping: Mapping = {}, key: string): string | undefined {
  return Object.hasOwn(mapping, key) ? (mapping[key] ?? '') : undefined;
}

function Columns({
  columns,
  targets,
  mapping,
  change,
}: {
  columns: ImportColumn[];
  targets: string[];
  mapping: Mapping;
  change: Change;
}) {
  const options = targets.map((value) => ({ value, label: TARGETS[value] ?? words(value) }));
  return (
    <Card title="Columns">
      <Table
        name="Columns"
        rows={columns}
        columns={[
          { name: 'Column', cell: ({ column }) => column },
          { name: 'For example', cell: ({ example }) => example, isSoft: true },
          {
            name: 'Read as',
            cell: ({ column, key, field }) => (
              <NativeSelect
                size="xs"
                miw={150}
                aria-label={`Read ${column || key} as`}
                data={options}
                value={chosenIn(mapping, key) ?? field.split('.')[0]}
                onChange={({ target }) => change({ mapping: { ...mapping, [key]: target.value } })}
              />
            ),
          },
        ]}
      />
    </Card>
  );
}

function Statuses({
  found,
  statuses,
  mapping,
  change,
}: {
  found: ImportSummary['statuses'];
  statuses: readonly string[];
  mapping: Mapping;
  change: Change;
}) {
  return (
    <Card title="Statuses">
      <Table
        name="Statuses"
        rows={found}
        columns={[
          { name: 'In the file', cell: ({ value }) => value },
          { name: 'Rows', cell: ({ rows }) => rows },
          {
            name: 'Means',
            cell: ({ value, status }) => (
              <NativeSelect
                size="xs"
                miw={150}
                aria-label={`${value} means`}
                data={[
                  ...(status === null && chosenIn(mapping, value) === undefined
                    ? [{ value: 'unknown', label: 'Not known: choose', disabled: true }]
                    : []),
                  ...statuses.map((each) => ({ value: each, label: words(each) })),
                  { value: '', label: 'No status: keep in metadata' },
                ]}
                value={chosenIn(mapping, value) ?? status ?? 'unknown'}
                onChange={({ target }) => change({ status_mapping: { ...mapping, [value]: target.value || null } })}
              />
            ),
          },
        ]}
      />
    </Card>
  );
}
