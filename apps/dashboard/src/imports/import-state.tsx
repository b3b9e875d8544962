import { Badge } from '@mantine/core';
import type { Import, ImportSummary } from '@ropeline/sdk';
import { Figures } from '../components/page';
import { count, percent } from '../format';

/** The name of the action that sends a file. */
export const IMPORTING = 'import';
export const FOLLOW_MS = 1_000;

export function ImportState({ state, progress }: Pick<Import, 'state' | 'progress'>) {
  if (state === 'running') return <Badge color="accent">Running, {percent(progress)}</Badge>;
  return state === 'completed' ? <Badge color="good">Complete</Badge> : <Badge color="bad">Interrupted</Badge>;
}

export function ImportCounts({ created, updated, unchanged, failed }: Import | ImportSummary) {
  return (
    <Figures
      of={{ New: count(created), Updated: count(updated), Unchanged: count(unchanged), Failed: count(failed) }}
    />
  );
}
