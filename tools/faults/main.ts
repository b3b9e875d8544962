/** `npm run faults [rounds]`: the fault run on PostgreSQL and Redis, and then on the embedded database. */
import { inScratchSpace } from '@ropeline/testing';
import { runFaults } from './fault-run';

const rounds = Math.min(Number(process.argv[2] ?? 5), 50);

await inScratchSpace(async () => {
  for (const mode of ['postgres', 'embedded'] as const) {
    console.log(`\n${mode}`);
    for (const [promise, isKept] of Object.entries(await runFaults(mode, rounds, console.log))) {
      console.log(`${isKept ? 'ok    ' : 'BROKEN'} ${promise}`);
      if (!isKept) process.exitCode = 1;
    }
  }
});
process.exit();
