import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { KeyedSemaphore } from '@ropeline/database';
import { ApiError, invalid } from '@ropeline/errors';
import type { Bytes, SpooledFile } from './spooled-file';
import type { Conversion } from './workbook-process';

const MAX_UNPACKED_MB = 100;
const MAX_HEAP_MB = 512;
const LONGEST_MS = 45_000;

/** Whichever workspaces they are for, since each may take all its memory. */
const conversions = new KeyedSemaphore(2);

export interface Sheet {
  name: string;
  isHidden: boolean;
  csv: Bytes;
}

/**
 * Writes each sheet of a workbook to `output` as CSV. The library holds a workbook whole, and fills in every gap between its
 * cells. So it runs in a process of its own, where that can neither hold up nor exhaust the server.
 */
export async function convertWorkbook(workbook: SpooledFile, output: SpooledFile): Promise<Sheet[]> {
  const maxBytes = MAX_UNPACKED_MB * 2 ** 20;
  if (workbook.size > maxBytes) throw tooLarge();
  const { PROGRAM } = await import('./workbook-process');
  const leave = await conversions.enter('workbooks', true);
  try {
    const child = spawn(process.execPath, [`--max-old-space-size=${MAX_HEAP_MB}`, PROGRAM, String(maxBytes)], {
      stdio: [workbook.descriptor, 'pipe', 'ignore', output.descriptor],
      env: {},
      timeout: LONGEST_MS,
      killSignal: 'SIGKILL',
    });
    const [printed] = await Promise.all([text(child.stdout!), once(child, 'close')]);
    if (child.exitCode === 1) throw new Error('The process that reads workbooks failed.');
    const conversion = child.exitCode === 0 ? (JSON.parse(printed) as Conversion) : 'too large';
    if (conversion === 'too large') throw tooLarge();
    if (conversion === 'unreadable')
      throw invalid('', 'This zip archive is not an Excel workbook (.xlsx), or is damaged. Save it as .xlsx or CSV');
    return conversion.map(({ start, end, ...sheet }) => ({ ...sheet, csv: output.slice(start, end) }));
  } finally {
    leave();
  }
}

function tooLarge(): ApiError {
  return new ApiError(
    'PAYLOAD_TOO_LARGE',
    `The workbook is over ${MAX_UNPACKED_MB} MB once it is unpacked, or has too many cells.`,
    {
      suggestion: 'Save its sheet as CSV, which may be larger, and import that.',
    },
  );
}
