/** `npm run bench [suite...]`: prints Markdown tables of medians. Run it on a quiet machine. */
import { cpus } from 'node:os';

import { findProgram, inScratchSpace } from '@ropeline/testing';
import { withoutFallBack } from './fall-backs';
import { ROUNDS } from './measure';
import { benchLikeForLike } from './suites/api';
import { benchBackup } from './suites/backup';
import { benchBeside } from './suites/beside';
import { benchCaps } from './suites/caps';
import { benchDashboard } from './suites/dashboard';
import { benchDecisions } from './suites/decisions';
import { benchGuard } from './suites/guard';
import { benchLeads } from './suites/leads';
import { benchConfirming, benchMail } from './suites/mail';
import { benchNeighbours } from './suites/neighbours';
import { benchPlain } from './suites/plain';
import { benchSdk } from './suites/sdk';
import { benchSoak } from './suites/soak';
import { benchConsole, benchFailures } from './suites/support';
import { benchSweep } from './suites/sweep';
import { benchExports, benchImportAgainstCopy, benchRepeats } from './suites/transfer';
import { benchUsage } from './suites/usage';
import { benchWaitlists } from './suites/waitlists';
import { benchWebhooks } from './suites/webhooks';

/** The folder of another built checkout. */
const BESIDE = process.env.BENCH_BESIDE;

const SUITES: Record<string, () => Promise<void>> = {
  decisions: benchDecisions,
  guard: benchGuard,
  leads: () => benchLeads('postgres'),
  'leads-embedded': () => benchLeads('embedded'),
  dashboard: () => benchDashboard('postgres'),
  waitlists: () => benchWaitlists('postgres'),
  'waitlists-embedded': () => benchWaitlists('embedded'),
  mail: benchMail,
  confirming: benchConfirming,
  copy: benchImportAgainstCopy,
  repeats: () => benchRepeats('postgres'),
  'repeats-embedded': () => benchRepeats('embedded'),
  exports: () => benchExports('postgres'),
  'exports-embedded': () => benchExports('embedded'),
  plain: benchPlain,
  'like-for-like': benchLikeForLike,
  webhooks: benchWebhooks,
  ...(BESIDE && { beside: () => benchBeside(BESIDE) }),
  backup: benchBackup,
  neighbours: benchNeighbours,
  sdk: benchSdk,
  usage: benchUsage,
  caps: benchCaps,
  failures: benchFailures,
  console: benchConsole,
  sweep: benchSweep,
  soak: benchSoak,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
if (!names.every((name) => name in SUITES))
  throw new Error(`The suites are: ${Object.keys(SUITES).join(', ')}. \`beside\` needs BENCH_BESIDE.`);
const missing = ['redis-server', 'initdb', 'wrk'].filter((program) => !findProgram(program));
if (missing.length > 0)
  throw new Error(`Missing ${missing.join(', ')}. On Debian: apt-get install redis-server postgresql wrk.`);

console.log(
  `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}, medians of ${ROUNDS} alternating rounds`,
);
await inScratchSpace(async () => {
  for (const name of names) await withoutFallBack(SUITES[name]!);
});
process.exit();
