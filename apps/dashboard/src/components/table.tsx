import { Checkbox, Table as Mantine, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../format';
import { Empty } from './page';

export interface Column<Row> {
  /** The heading "Actions" is not shown. */
  name: string;
  /** A column of numbers is set to the right. */
  cell: (row: Row) => ReactNode;
  isSoft?: boolean;
  /** The API's name for the sort by this column. */
  sort?: string;
}

export interface Sorting {
  by: string;
  direction: 'asc' | 'desc';
  choose: (by: string) => void;
}

export interface Selection<Row> {
  has: (row: Row) => boolean;
  set: (rows: Row[]) => void;
  nameOf: (row: Row) => string;
}

export interface TableProps<Row> {
  name: string;
  columns: Column<Row>[];
  empty?: ReactNode;
  sorting?: Sorting;
  selection?: Selection<Row>;
  /** The rows are the last query's, until the new one's arrive. */
  isStale?: boolean;
}

/** On a narrow screen, each row becomes a block with its columns' names beside their values. */
export function Table<Row>({
  rows,
  name,
  columns,
  empty,
  sorting,
  selection,
  isStale,
}: TableProps<Row> & { rows: Row[] }) {
  if (rows.length === 0)
    return isStale ? (
      <Empty>
        <span aria-busy>Loading…</span>
      </Empty>
    ) : (
      <Empty>{empty}</Empty>
    );
  const cells = rows.map((row) => columns.map(({ cell }) => cell(row)));
  const aligns = columns.map((_, column) =>
    cells.some((row) => typeof row[column] === 'number') ? 'number' : undefined,
  );
  const selected = selection ? rows.filter(selection.has) : [];

  return (
    // Focusable, so that it can be scrolled sideways from the keyboard.
    <div className="table" tabIndex={0} role="group" aria-label={name} aria-busy={isStale}>
      <Mantine>
        <Mantine.Thead>
          <Mantine.Tr>
            {selection && (
              <Mantine.Th className="select">
                <Checkbox
                  size="xs"
                  label={<VisuallyHidden>Select all on this page</VisuallyHidden>}
                  checked={selected.length === rows.length}
                  indeterminate={selected.length > 0 && selected.length < rows.length}
                  onChange={() => selection.set(selected.length > 0 ? [] : rows)}
                />
              </Mantine.Th>
            )}
            {columns.map((column, index) => (
              <Heading key={index} {...column} align={aligns[index]} sorting={sorting} />
            ))}
          </Mantine.Tr>
        </Mantine.Thead>
        <Mantine.Tbody>
          {rows.map((row, index) => (
            <Mantine.Tr key={(row as { id?: string }).id ?? index}>
              {selection && (
                <Mantine.Td className="select">
                  <Checkbox
                    size="xs"
                    aria-label={`Select ${selection.nameOf(row)}`}
                    checked={selection.has(row)}
                    onChange={({ target }) =>
                      selection.set(target.checked ? [...selected, row] : selected.filter((each) => each !== row))
                    }
                  />
                </Mantine.Td>
              )}
              {cells[index]!.map((cell, column) => {
                const { name: label, isSoft } = columns[column]!;
                return (
                  <Mantine.Td
                    key={column}
                    className={aligns[column]}
                    c={isSoft ? 'dimmed' : undefined}
                    data-label={label}
                  >
                    {typeof cell === 'number' ? count(cell) : cell}
                  </Mantine.Td>
                );
              })}
            </Mantine.Tr>
          ))}
        </Mantine.Tbody>
      </Mantine>
    </div>
  );
}

function Heading({ name, sort, align, sorting }: { name: string; sort?: string; align?: string; sorting?: Sorting }) {
  if (!sort || !sorting)
    return (
      <Mantine.Th className={align}>{name === 'Actions' ? <VisuallyHidden>{name}</VisuallyHidden> : name}</Mantine.Th>
    );
  const isAscending = sorting.direction === 'asc';
  const order = sorting.by === sort ? (isAscending ? 'ascending' : 'descending') : 'none';
  return (
    <Mantine.Th className={align} aria-sort={order}>
      <UnstyledButton onClick={() => sorting.choose(sort)}>
        {name} {order !== 'none' && (isAscending ? <ArrowUp /> : <ArrowDown />)}
      </UnstyledButton>
    </Mantine.Th>
  );
}
