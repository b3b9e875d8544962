import { ERROR_CODES } from '@ropeline/errors';

/** Replaces the table of codes that ends docs/errors.md. */
export function withErrorTable(page: string): string {
  const rows = Object.entries(ERROR_CODES).map(
    ([code, { status, meaning }]) => `| ${status} | \`${code}\` | ${meaning} |`,
  );
  return page.replace(/(?<=## Codes\n\n)[^]*/, () =>
    ['| Status | Code | Meaning |', '| --- | --- | --- |', ...rows].join('\n'),
  );
}
