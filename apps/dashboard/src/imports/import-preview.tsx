import { Badge, Pagination, Stack, Text } from '@mantine/core';
import type { ImportNote, ImportSampleRow, ImportSummary } from '@ropeline/sdk';
import { useState } from 'react';
import { valueAt } from '../components/changes';
import { Card, Notice } from '../components/page';
import { inPlainWords } from '../components/problem';
import { type Column, Table } from '../components/table';
import { count, counted, excerpt, valueInWords, words } from '../format';
import { ImportCounts } from './import-state';

const FAILURES_A_PAGE = 20;
const EFFECTS = { created: ['New', 'good'], updated: ['Updated', 'warn'], unchanged: ['Unchanged', 'soft'] } as const;

/** `metadata.city` as "city", and `created_at` as "Created at". */
function fieldName(field: string): string {
  return /^metadata\.(.*)/s.exec(field)?.[1] ?? words(field);
}

export function ImportPreview({ summary, isStale }: { summary: ImportSummary; isStale: boolean }) {
  const { sample, warnings, overwritten, errors, failed } = summary;
  return (
    <Stack gap={20} aria-busy={isStale}>
      <h2>What the import would do</h2>
      <ImportCounts {...summary} />
      {warnings.map(({ row, column, message, rows }) => (
        <Notice key={`${column} ${message}`} tone="warn">
          Row {row}: {inPlainWords(message)} {rows > 1 && `It concerns ${count(rows)} rows.`}
        </Notice>
      ))}
      {sample.length > 0 && (
        <Card title="The first rows, as they will be stored">
          <Table name="First rows" rows={sample} columns={sampleColumns(sample)} />
        </Card>
      )}
      {overwritten.length > 0 && (
        <Card title="What will be overwritten">
          <Table
            name="Overwritten values"
            rows={overwritten}
            columns={[
              { name: 'Field', cell: ({ field }) => fieldName(field) },
              { name: 'For example', cell: ({ from, to }) => `${from} → ${to}` },
              { name: 'Records', cell: ({ records }) => records },
            ]}
          />
        </Card>
      )}
      {failed > 0 && <Failures key={failed} errors={errors} failed={failed} />}
    </Stack>
  );
}

function valueOf({ record }: ImportSampleRow, field: string): string {
  const value = valueAt(record, field.startsWith('metadata.') ? ['metadata', fieldName(field)] : [field]);
  if (field.endsWith('_at') && typeof value === 'string' && !field.includes('.'))
    return new Date(value).toLocaleDateString('en', { dateStyle: 'medium', timeZone: 'UTC' });
  return field === 'status' ? words(value as string) : excerpt(valueInWords(value));
}

/** One for each field that any of the rows has. */
function sampleColumns(sample: ImportSampleRow[]): Column<ImportSampleRow>[] {
  const fields = sample.flatMap(({ record: { metadata = {}, ...plain } }) => [
    ...Object.keys(plain),
    ...Object.keys(metadata as object).map((key) => `metadata.${key}`),
  ]);
  return [
    {
      name: 'Row',
      cell: ({ row, effect }) => <Badge color={EFFECTS[effect][1]}>{`Row ${row}: ${EFFECTS[effect][0]}`}</Badge>,
    },
    ...[...new Set(fields)]
      .filter((field) => sample.some((row) => valueOf(row, field)))
      .map((field) => ({
        name: fieldName(field),
        cell: (row: ImportSampleRow) =>
          field in row.overwrites ? (
            <>
              <Text component="del" c="dimmed" display="block">
                {valueOf({ ...row, record: overwrittenRecord(row, field) }, field)}
              </Text>
              {valueOf(row, field)}
            </>
          ) : (
            valueOf(row, field)
          ),
      })),
  ];
}

function overwrittenRecord({ overwrites }: ImportSampleRow, field: string): ImportSampleRow['record'] {
  return { [field]: overwrites[field], metadata: { [fieldName(field)]: overwrites[field] } };
}

function Failures({ errors, failed }: { errors: ImportNote[]; failed: number }) {
  const [page, setPage] = useState(1);
  return (
    <Card title={`${counted(failed, 'row')} will fail`}>
      <Text c="dimmed">
        {failed > errors.length && `The first ${count(errors.length)} are listed. `}The others are imported all the
        same, and these can be downloaded afterwards.
      </Text>
      <Table
        name="Failing rows"
        rows={errors.slice((page - 1) * FAILURES_A_PAGE, page * FAILURES_A_PAGE)}
        columns={[
          { name: 'Row', cell: ({ row }) => `Row ${count(row)}` },
          { name: 'Column', cell: ({ column }) => column },
          { name: 'Value', cell: ({ value }) => value },
          {
            name: 'Why',
            cell: ({ message, column, value }) =>
              inPlainWords(message.replace(` (${column}: "${value}")`, '').replace(/^[\w.]+: /, '')),
          },
        ]}
      />
      <Pagination
        size="sm"
        hideWithOnePage
        withControls={false}
        value={page}
        onChange={setPage}
        total={Math.ceil(errors.length / FAILURES_A_PAGE)}
      />
    </Card>
  );
}
