import { ERROR_CODES, type ErrorKind } from '@ropeline/errors';
import type { z } from 'zod';

const KINDS = Object.entries<ErrorKind>(ERROR_CODES);

/** Replaces the tables of details and of codes in docs/errors.md. */
export function withErrorTables(page: string): string {
  const codes = KINDS.map(([code, { status, meaning }]) => `| ${status} | \`${code}\` | ${meaning} |`);
  const facts = KINDS.flatMap(([code, { details }]) => (details ? `| \`${code}\` | ${fieldsOf(details)} |` : []));
  return withRows(withRows(page, 'Details', facts), 'Codes', codes);
}

function fieldsOf({ shape }: z.ZodObject): string {
  return Object.entries<z.ZodType>(shape)
    .map(([name, field]) => `\`${name}${field.safeParse(undefined).success ? '?' : ''}\``)
    .join(', ');
}

/** For the first table under this heading, whose own two first lines stay. */
function withRows(page: string, heading: string, rows: string[]): string {
  const table = new RegExp(`(^## ${heading}\\n[^]*?^\\|.*\\n\\|.*\\n)(?:\\|.*\\n)*`, 'm');
  return page.replace(table, (_, start: string) => `${start}${rows.join('\n')}\n`);
}
