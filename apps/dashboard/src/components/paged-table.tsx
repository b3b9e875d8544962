import { Group, Pagination, Text } from '@mantine/core';
import type { Page, RequestOptions } from '@ropeline/sdk';
import { keepPreviousData, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { count } from '../format';
import { oneOf, useAddress } from './address';
import { Loaded } from './loaded';
import { type Selection, type Sorting, Table, type TableProps } from './table';

interface ListOptions<Row> extends Pick<UseQueryOptions<Page<Row>>, 'refetchInterval'> {
  /** Its name, and all that `load` depends on. */
  key: unknown[];
  load: (paging: { limit: number; page?: number }, options: RequestOptions) => Promise<Page<Row>>;
  limit?: number;
  /** Where the number of rows is known already, which spares a request. */
  total?: number;
  /** The page number's name in the address, for a second list on one screen. */
  parameter?: string;
}

/** One page of a list, by the number in the address. Counting can be slow, so the first page does not wait for it. */
export function useList<Row>({
  key,
  load,
  limit = 25,
  parameter = 'page',
  total: given,
  ...refresh
}: ListOptions<Row>) {
  const [address, setAddress] = useAddress();
  const page = Math.max(1, Number.parseInt(address[parameter] ?? '') || 1);
  const setPage = (number: number, replace = false) =>
    setAddress({ page: address.page, [parameter]: number > 1 ? String(number) : undefined }, { replace });

  const query = useQuery({
    queryKey: [...key, page],
    queryFn: ({ signal }) => load({ limit, page: page > 1 ? page : undefined }, { signal }),
    placeholderData: keepPreviousData,
    ...refresh,
  });
  const fresh = query.isPlaceholderData ? undefined : query.data;
  const known = fresh && (fresh.pagination.total ?? (fresh.pagination.has_more ? given : fresh.data.length));
  const counted = useQuery({
    queryKey: [...key, 'count'],
    queryFn: async ({ signal }) => (await load({ limit: 1, page: 1 }, { signal })).pagination.total!,
    enabled: fresh !== undefined && known === undefined,
  });
  const total = known ?? counted.data;
  const pages = total === undefined ? page + 1 : Math.max(1, Math.ceil(total / limit));

  // The last page may have been emptied.
  const goToLast = useEffectEvent(() => setPage(pages, true));
  useEffect(() => {
    if (known !== undefined && page > pages) goToLast();
  }, [known, page, pages]);

  return { query, total, isCounting: !counted.error, page, pages, limit, setPage };
}

type List<Row> = ReturnType<typeof useList<Row>>;

export function PagedTable<Row>({ list, ...table }: TableProps<Row> & { list: List<Row> }) {
  const { query, total, isCounting, page, pages, limit, setPage } = list;
  const top = useRef<HTMLDivElement>(null);
  function turnTo(number: number) {
    setPage(number);
    top.current?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <Loaded query={query}>
      {({ data, pagination }) => (
        <>
          <div ref={top} className="top-of-list" />
          <Table {...table} rows={data} isStale={query.isPlaceholderData} />
          {(pagination.has_more || page > 1) && (
            <Group component="nav" aria-label={`Pages of ${table.name}`} justify="space-between">
              <Text c="dimmed">
                {count((page - 1) * limit + 1)} to {count((page - 1) * limit + data.length)}
                {total === undefined ? isCounting && ', counting…' : ` of ${count(total)}`}
              </Text>
              <Pagination
                size="sm"
                value={page}
                total={pages}
                onChange={turnTo}
                getControlProps={(control) => ({ 'aria-label': `Go to the ${control} page` })}
              />
            </Group>
          )}
        </>
      )}
    </Loaded>
  );
}

/** The sort in the address. @param directions Each sort's first direction. The first sort is the default. */
export function useSorting<Name extends string>(directions: Record<Name, Sorting['direction']>) {
  const [address, setAddress] = useAddress();
  const names = Object.keys(directions) as Name[];
  const by = oneOf(names, address.sort) ?? names[0]!;
  const direction = oneOf(['asc', 'desc'], address.direction) ?? directions[by];
  const choose = (sort: string) =>
    setAddress({ sort, direction: sort === by ? (direction === 'asc' ? 'desc' : 'asc') : undefined });
  return { by, direction, choose } satisfies Sorting;
}

/** Some rows of the list's page, or all that match. It is dropped when the address changes, so that no unseen row is acted on. */
export function useSelection<Row extends { id: string }>(list: List<Row>, nameOf: (row: Row) => string) {
  const place = JSON.stringify(useAddress()[0]);
  const [state, setState] = useState<{ place: string; ids: string[] | 'all' }>();
  if (state && state.place !== place) setState(undefined);
  const { data, isPlaceholderData } = list.query;
  const isAll = state?.ids === 'all';
  const has = ({ id }: Row) => !isPlaceholderData && (isAll || (state?.ids.includes(id) ?? false));
  const selection: Selection<Row> = { has, nameOf, set: (rows) => setState({ place, ids: rows.map(({ id }) => id) }) };
  return { ...selection, rows: data?.data.filter(has) ?? [], isAll, selectAll: () => setState({ place, ids: 'all' }) };
}
