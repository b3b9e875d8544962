/** `npm run faults [rounds]`: the fault run on PostgreSQL and Redis, and then on the embedded database. */
import { inScratchSpace } from '@ropeline/testing';
import { runNeighbour } from '../neighbours/neighbour-run';
import { NEIGHBOURS } from '../neighbours/neighbours';
import { runFaults } from './fault-run';

const rounds = Math.min(Number(process.argv[2] ?? 5), 50);

function report(promise: string, isKept: boolean): void {
  console.log(`${isKept ? 'ok    ' : 'BROKEN'} ${promise}`);
  if (!isKept) process.exitCode = 1;
}

await inScratchSpace(async () => {
  for (const mode of ['postgres', 'embedded'] as const) {
    console.log(`\n${mode}`);
    for (const [promise, isKept] of Object.entries(await runFaults(mode, rounds, console.log))) report(promise, isKept);
    for (const name of Object.keys(NEIGHBOURS)) {
      const { failures } = await runNeighbour(mode, name, { scale: 1, seconds: rounds });
      report(`No request fails beside: ${name}`, failures.length === 0);
      for (const failure of new Set(failures)) console.log(`       ${failure}`);
    }
  }
});
process.exit();
