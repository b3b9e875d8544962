import { DefaultNamingStrategy, type Table } from 'typeorm';

const MAX_NAME_LENGTH = 63;

/** Names constraints as PostgreSQL does, so that entities match tables that were made in plain SQL. */
export class PostgresNames extends DefaultNamingStrategy {
  override primaryKeyName(table: Table | string, columns: string[]): string {
    return this.nameOf(table, [], 'pkey') ?? super.primaryKeyName(table, columns);
  }

  override uniqueConstraintName(table: Table | string, columns: string[]): string {
    return this.nameOf(table, columns, 'key') ?? super.uniqueConstraintName(table, columns);
  }

  override foreignKeyName(table: Table | string, columns: string[]): string {
    return this.nameOf(table, columns, 'fkey') ?? super.foreignKeyName(table, columns);
  }

  private nameOf(table: Table | string, columns: string[], suffix: string): string | undefined {
    const name = [this.getTableName(table), ...columns, suffix].join('_');
    return name.length <= MAX_NAME_LENGTH ? name : undefined;
  }
}
