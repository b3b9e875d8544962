import { createInterface } from 'node:readline/promises';
import { APIError } from '@ropeline/sdk';
import { printable, table } from '../output';

/** Gives nothing if the error is another, if there is nobody to ask, or if they give no answer. */
export async function askEncoding(error: unknown): Promise<string | undefined> {
  if (!(error instanceof APIError) || error.code !== 'VALIDATION_FAILED') return undefined;
  const { line, readings } = error.details;
  if (!readings || !process.stdin.isTTY || !process.stderr.isTTY) return undefined;

  const choices = readings.map(({ encoding, text }, index) => [index + 1, encoding, text]);
  const lines = ["The file's encoding is not known.", '', ...table(['', 'ENCODING', `LINE ${line}`], choices), ''];
  console.error(lines.map(printable).join('\n'));
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    const answer = (await terminal.question("Which reads right? Give its number, or another encoding's name: ")).trim();
    return readings[Number(answer) - 1]?.encoding ?? (answer || undefined);
  } catch {
    // Ctrl-C or Ctrl-D.
    return undefined;
  } finally {
    terminal.close();
  }
}
