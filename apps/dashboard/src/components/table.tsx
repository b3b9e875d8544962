import type { Page } from '@ropeline/sdk';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { count } from '../format';
import { Loaded } from './loaded';

interface TableProps<Row> {
  /** Each column's heading and content. A column of numbers is set to the right, and the heading "Actions" is not shown. */
  columns: Record<string, (row: Row) => ReactNode>;
  name: string;
  empty: string;
}

export function Table<Row>({ rows, columns, name, empty }: TableProps<Row> & { rows: Row[] }) {
  if (rows.length === 0) return <p className="empty">{empty}</p>;
  const cells = rows.map((row) => Object.values(columns).map((cell) => cell(row)));
  const classes = Object.keys(columns).map((_, column) =>
    cells.some((row) => typeof row[column] === 'number') ? 'number' : undefined,
  );

  return (
    // Focusable, so that it can be scrolled sideways from the keyboard.
    <div className="table" tabIndex={0} role="group" aria-label={name}>
      <table>
        <thead>
          <tr>
            {Object.keys(columns).map((heading, column) => (
              <th key={heading} className={classes[column]}>
                <span className={heading === 'Actions' ? 'unseen' : undefined}>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.map((row, index) => (
            <tr key={(rows[index] as { id?: string }).id ?? index}>
              {row.map((cell, column) => (
                <td key={column} className={classes[column]}>
                  {typeof cell === 'number' ? count(cell) : cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface PagedTableProps<Row> extends TableProps<Row> {
  /** All that `load` depends on. */
  of?: unknown;
  load: (cursor: string | undefined) => Promise<Page<Row>>;
  refreshMs?: number;
}

export function PagedTable<Row>({ of, load, refreshMs, ...table }: PagedTableProps<Row>) {
  const query = useInfiniteQuery({
    queryKey: ['pages', table.name, of],
    queryFn: ({ pageParam }) => load(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ pagination }) => pagination.next_cursor,
    placeholderData: keepPreviousData,
    refetchInterval: refreshMs,
  });
  return (
    <>
      <Loaded query={query}>{({ pages }) => <Table {...table} rows={pages.flatMap(({ data }) => data)} />}</Loaded>
      {query.hasNextPage && (
        <button disabled={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          Show more
        </button>
      )}
    </>
  );
}
