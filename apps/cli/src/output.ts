import type { Command } from 'commander';
import type { GlobalOptions } from './connection';

type Cell = string | number | boolean | null | undefined;

/** Prints the API's data under `--json`, and otherwise the lines for people. */
export function print(command: Command, data: unknown, lines: string[]): void {
  console.log(
    command.optsWithGlobals<GlobalOptions>().json ? JSON.stringify(data, null, 2) : lines.map(printable).join('\n'),
  );
}

export function table(headings: string[], rows: Cell[][]): string[] {
  const cells = [headings, ...rows].map((row) => row.map((cell) => String(cell ?? '-')));
  const widths = headings.map((_, column) => cells.reduce((width, row) => Math.max(width, row[column]!.length), 0));
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}

/** Users choose names, and a terminal would obey the control characters in one. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
