import { applyDecorators } from '@nestjs/common';
import { Column, type ColumnOptions, DeleteDateColumn, ForeignKey } from 'typeorm';

/** An id, a hash or any other text that is compared byte by byte, which is quick and the same in every locale. */
export function KeyColumn(options?: ColumnOptions): PropertyDecorator {
  return Column('text', { collation: 'C', ...options });
}

/** A time to the millisecond, as a `Date` and a cursor hold it. */
export function TimeColumn(options?: ColumnOptions): PropertyDecorator {
  return Column('timestamptz', { precision: 3, ...options });
}

/** Give it `newEtag()` at every edit. The default is for rows that were stored before the column was. */
export function EtagColumn(): PropertyDecorator {
  return Column('text', { default: '0' });
}

/** Hides a row from repositories while `Purger` deletes all that belongs to it. */
export function DeletedColumn(): PropertyDecorator {
  return DeleteDateColumn({ type: 'timestamptz', precision: 3 });
}

/** The workspace and environment that own the row. It is deleted with them. */
export function TenantColumn(options?: ColumnOptions): PropertyDecorator {
  return applyDecorators(Column('integer', options), ForeignKey('tenants', { onDelete: 'CASCADE' }));
}
