import { type Conditions, readInTurn, tableOf, type WriteContext } from '@ropeline/database';
import { normalizeEmail } from '@ropeline/fields';
import type { Repository } from 'typeorm';

/** The ids of the contacts that have this address, oldest first. It searches, because an old record may spell it another way. */
export async function findOwnRecords(
  context: WriteContext,
  { manager, target }: Repository<{ id: string }>,
  where: Conditions,
  email: string,
): Promise<string[]> {
  const { sql, values } = where.search('search_text', email);
  const candidates = await readInTurn(manager.dataSource, context, (own) =>
    own.query<{ id: string; email: string }[]>(
      `SELECT id, email FROM ${tableOf(manager, target).name} WHERE ${sql} AND (email = ${where.bind(email)} OR email ~ '[^ -~]|xn--')`,
      values,
    ),
  );
  return candidates.flatMap((row) => (normalizeEmail(row.email) === email ? row.id : [])).sort();
}
