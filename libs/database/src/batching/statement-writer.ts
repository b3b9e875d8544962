import type { DataSource } from 'typeorm';
import type { Statement } from '../statements';
import { BatchedWriter } from './batched-writer';

/** Gives a function that saves one owner's rows, in one statement with those that others save at the same time. */
export function statementWriter<Row>(
  dataSource: DataSource,
  statementOf: (rows: Row[]) => Statement,
): (owner: number, rows: Row[]) => Promise<void> {
  const writer = new BatchedWriter<{ owner: number; rows: Row[] }, void>(
    dataSource,
    (_, inputs) =>
      Promise.resolve({
        result: inputs.map(() => undefined),
        statements: [statementOf(inputs.flatMap(({ rows }) => rows))],
      }),
    { ownerOf: ({ owner }) => owner },
  );
  return (owner, rows) => writer.write({ owner, rows });
}
