import type { DataSource, EntityMetadata, EntityTarget, ObjectLiteral } from 'typeorm';

type ColumnMetadata = EntityMetadata['columns'][number];

/** Column types that TypeORM gives in another form than the driver does. */
const CONVERTED_TYPE = /^(?:date|time|enum|simple-\w+)$/;

const tables = new WeakMap<EntityMetadata, Table<ObjectLiteral>>();

export function tableOf<Row extends ObjectLiteral>(
  { dataSource }: { dataSource: DataSource },
  entity: EntityTarget<Row>,
): Table<Row> {
  const metadata = dataSource.getMetadata(entity);
  if (!tables.has(metadata)) tables.set(metadata, new Table(metadata));
  return tables.get(metadata) as Table<Row>;
}

/**
 * An entity's table, as pieces of SQL. Statements name their columns and never use `*`, so that they go on working when a
 * newer process adds one.
 */
export class Table<Row extends ObjectLiteral> {
  readonly name: string;
  /** Gives each column under its property's name. */
  readonly selectList: string;
  /** A condition that leaves out rows which are marked as deleted, as repositories do. */
  readonly isLive: string;
  readonly keyColumns: string[];
  readonly otherColumns: string[];
  /** The properties of JSON columns that are never null. Their values may be large. */
  readonly documents: (keyof Row & string)[];
  /** A row with only the constant defaults, and null for the rest. */
  readonly defaults: Readonly<Row>;

  private readonly columns: ColumnMetadata[];
  private readonly converted: ColumnMetadata[];
  private readonly written: ColumnMetadata[];

  constructor(private readonly metadata: EntityMetadata) {
    this.name = metadata.tablePath.split('.').map(quote).join('.');
    this.columns = metadata.columns.filter(({ isVirtual, isVirtualProperty }) => !isVirtual && !isVirtualProperty);
    const selected = this.columns.filter(({ isSelect }) => isSelect);
    const written = this.columns.filter(({ isInsert, generatedType }) => isInsert && !generatedType);
    const names = (columns: ColumnMetadata[]) => columns.map(({ databaseName }) => quote(databaseName));

    this.selectList = selected
      .map(({ databaseName, propertyName }) => `${this.name}.${quote(databaseName)} AS ${quote(propertyName)}`)
      .join(', ');
    const { deleteDateColumn: deleted } = metadata;
    this.isLive = deleted ? `${this.name}.${quote(deleted.databaseName)} IS NULL` : 'true';
    this.keyColumns = names(written.filter(({ isPrimary }) => isPrimary));
    this.otherColumns = names(written.filter(({ isPrimary }) => !isPrimary));
    this.documents = written.flatMap(({ type, isNullable, propertyName, databaseName }) =>
      type === 'jsonb' && !isNullable && propertyName === databaseName ? propertyName : [],
    );
    this.defaults = Object.fromEntries(
      selected.map(({ propertyName, default: value = null }) => [
        propertyName,
        typeof value === 'function' ? null : value,
      ]),
    ) as Row;
    this.converted = selected.filter(({ transformer, type }) => transformer ?? CONVERTED_TYPE.test(String(type)));
    this.written = written;
  }

  /** Whether the select list has a column of this name, under this name. */
  selects(name: string): boolean {
    return this.columns.some(
      (column) => column.isSelect && column.databaseName === name && column.propertyName === name,
    );
  }

  /** Gives selected rows the values that a repository would. */
  hydrate<Found extends Row>(rows: Found[]): Found[] {
    if (this.converted.length === 0) return rows;
    const { driver } = this.metadata.dataSource;
    return rows.map((row) => {
      const values = this.converted.map((column): [string, unknown] => [
        column.propertyName,
        driver.prepareHydratedValue(row[column.propertyName], column),
      ]);
      return { ...row, ...Object.fromEntries(values) };
    });
  }

  /** The rows as `json_populate_recordset` takes them. Nulls are left out, which spares both sides the time. */
  toJson(rows: readonly Partial<Row>[]): string {
    return JSON.stringify(
      rows.map((row) => {
        const stored: Record<string, unknown> = {};
        for (const column of this.written) {
          const value: unknown = column.transformer ? column.getEntityValue(row, true) : row[column.propertyName];
          if (value === null || value === undefined) continue;
          stored[column.databaseName] = value instanceof Date ? textOf(value) : value;
        }
        return stored;
      }),
    );
  }
}

let last = { time: NaN, text: '' };

/** The rows of a batch mostly have one time. */
function textOf(date: Date): string {
  if (date.getTime() !== last.time) last = { time: date.getTime(), text: date.toJSON() };
  return last.text;
}

function quote(name: string): string {
  return `"${name}"`;
}
