import { invalid } from '@ropeline/errors';
import { isStorable, queryInteger } from '@ropeline/fields';
import type { ObjectLiteral, Repository } from 'typeorm';
import { z } from 'zod';
import { firstPage } from './batching/first-pages';
import type { Conditions } from './conditions';
import { prepared } from './postgres/prepared';
import { readInTurn } from './shares/read-in-turn';
import type { ShareHolder } from './shares/shares';
import { tableOf } from './table';

export const paginationSchema = z
  .object({
    limit: z.int(),
    has_more: z.boolean(),
    next_cursor: z
      .string()
      .nullable()
      .describe('Send it as `cursor`, with the same filters and sort, for the next page.'),
    page: z.int().optional().describe('This and the next two are there when the request has `page`.'),
    pages: z.int().optional(),
    total: z.int().optional(),
  })
  .meta({ id: 'Pagination' });

export interface Page<Row> {
  data: Row[];
  pagination: z.infer<typeof paginationSchema>;
}

const DEFAULT_LIMIT = 20;

type Direction = 'asc' | 'desc';

/** An order of rows. Its terms are never null, and together they tell any two rows apart. */
export interface Sort {
  terms: readonly { sql: string; type: keyof typeof CURSOR_VALUES }[];
  direction: Direction;
}

/** What a cursor may hold for each SQL type, so that a forged one is refused here and not by the database. */
const CURSOR_VALUES = {
  text: z.string().refine(isStorable),
  bigint: z.int(),
  timestamptz: z.iso
    .datetime()
    .max('2000-01-01T00:00:00.000000Z'.length)
    .refine((time) => !time.startsWith('0000')),
};

export const BY_ID = { sql: 'id', type: 'text' } as const;

export function newestFirst(column: string): Sort {
  return { terms: [{ sql: column, type: 'timestamptz' }, BY_ID], direction: 'desc' };
}

/** For a list that is only ever sorted so. */
export const BY_CREATION = { created_at: newestFirst('created_at') };

export interface PageQuery<SortName extends string = string> {
  limit: number;
  cursor?: string;
  page?: number;
  sort_by: SortName;
  sort_dir?: Direction;
}

/** The query parameters of a list, to be spread beside its filters. The first sort is the default. */
export function pageParameters<SortName extends string>(sorts: Record<SortName, Sort>) {
  const names = Object.keys(sorts) as [SortName, ...SortName[]];
  const defaults = names.map((name) => `\`${sorts[name].direction}\` for \`${name}\``).join(', ');
  return {
    limit: queryInteger(1, 100).default(DEFAULT_LIMIT),
    cursor: z.string().max(4_000).optional().describe("The last page's `next_cursor`."),
    page: queryInteger(1, 1e6)
      .optional()
      .describe('A page number from 1, in place of `cursor`. It also counts the rows, so it is slower.'),
    sort_by: z.enum(names).default(names[0] as never),
    sort_dir: z.enum(['asc', 'desc']).optional().describe(`Default: ${defaults}.`),
  };
}

export interface Listing<SortName extends string> {
  /** More for the select list, in SQL. It is worked out only for the rows of the page, and can refer to them as `page`. */
  computed?: string;
  /** A join, for the conditions and sorts. */
  join?: string;
  where: Conditions;
  sorts: Record<SortName, Sort>;
  /** For a numbered page, where a table of counts knows the total: its rows with these conditions, and the column to add up. */
  tally?: { table: string; column: string; where: Conditions };
}

/** One page of rows, found by the values of the last row before it, or by its number. */
export async function paginate<Row extends ObjectLiteral, SortName extends string, Found extends Row = Row>(
  context: ShareHolder,
  { manager, target }: Repository<Row>,
  { computed, join = '', where, sorts, tally }: Listing<SortName>,
  query: PageQuery<SortName>,
): Promise<Page<Found>> {
  const { limit, cursor, page, sort_by: sortName } = query;
  if (cursor !== undefined && page !== undefined) throw invalid('page', 'Send either cursor or page, not both');

  const { terms } = sorts[sortName];
  const direction = query.sort_dir ?? sorts[sortName].direction;
  const order = `${sortName} ${direction}`;
  const rest = where.copy();
  if (cursor !== undefined) {
    const last = readCursor(cursor, order, terms).map((value, index) => `${rest.bind(value)}::${terms[index]!.type}`);
    rest.add(`(${terms.map(({ sql }) => sql).join(', ')}) ${direction === 'asc' ? '>' : '<'} (${last.join(', ')})`);
  }

  const table = tableOf(manager, target);
  const from = `${table.name} ${join}`;
  const sortColumns = terms.map(({ sql }, index) => (table.selects(sql) ? sql : `sort_${index}`));
  const extraColumns = terms.flatMap(({ sql }, index) => (table.selects(sql) ? [] : `${sql} AS sort_${index}`));
  const orderBy = `ORDER BY ${sortColumns.map((column) => `${column} ${direction}`).join(', ')}`;
  const select = `
    SELECT ${[table.selectList, ...extraColumns].join(', ')}
    FROM ${from} WHERE ${rest.sql} AND ${table.isLive} ${orderBy} LIMIT ${limit + 1} OFFSET ${((page ?? 1) - 1) * limit}`;
  const sql = computed ? `SELECT *, ${computed} FROM (${select}) page ${orderBy}` : select;

  const [owner, ...filters] = where.values;
  // With a filter, the best plan depends on its value.
  const hasOnePlan = filters.length === 0 && !page;
  const isCommon = hasOnePlan && cursor === undefined && limit <= DEFAULT_LIMIT && typeof owner === 'number';
  const read = <Result>(statement: string, values: unknown[]) =>
    readInTurn(manager.dataSource, context, (own) => own.query<Result>(statement, values));
  const rows = await (isCommon
    ? (firstPage(manager, sql, orderBy, owner) as Promise<Found[]>)
    : read<Found[]>(hasOnePlan ? prepared(sql) : sql, rest.values));

  const data = table.hydrate(rows.slice(0, limit));
  const has_more = rows.length > limit;
  const next_cursor = has_more
    ? writeCursor(
        order,
        terms,
        sortColumns.map((column) => rows[limit - 1]![column] as unknown),
      )
    : null;
  if (page === undefined) return { data, pagination: { limit, has_more, next_cursor } };

  const counting = tally
    ? `coalesce(sum(${tally.column}), 0)::int AS total FROM ${tally.table} WHERE ${tally.where.sql}`
    : `count(*)::int AS total FROM ${from} WHERE ${where.sql} AND ${table.isLive}`;
  const [counted] = await read<[{ total: number }]>(`SELECT ${counting}`, (tally?.where ?? where).values);
  return {
    data,
    pagination: { limit, has_more, next_cursor, page, pages: Math.ceil(counted.total / limit), ...counted },
  };
}

function writeCursor(order: string, terms: Sort['terms'], values: unknown[]): string {
  return encodeCursor([
    order,
    ...values.map((value, index) => (terms[index]!.type === 'bigint' ? Number(value) : value)),
  ]);
}

function readCursor(cursor: string, order: string, terms: Sort['terms']): unknown[] {
  const shape = z.tuple([z.literal(order), ...terms.map(({ type }) => CURSOR_VALUES[type])]);
  return decodeCursor(cursor, shape).slice(1);
}

export function encodeCursor(value: unknown): string {
  return Buffer.from(JSON.stringify(value)).toString('base64url');
}

export function decodeCursor<Value>(cursor: string, shape: z.ZodType<Value>): Value {
  try {
    return shape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalid('cursor', 'Must be a next_cursor from this list, sent with the same sort');
  }
}
