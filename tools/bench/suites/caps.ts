import { dataOf } from '@ropeline/testing';
import { alternate, load, printTable, ratio } from '../measure';
import { CATALOGUE, RAISED, Stage } from '../stage';
import { populate, requestFor } from './api';

const SOLD = {
  ...RAISED,
  ...{ max_leads: 1e9, max_subscribers: 1e9, max_members: 1e9, max_mails: 1e9 },
  policies: { ...RAISED.policies, monthly: { scope: 'workspace', limit: 1e9, window: 'month' } },
};

/** In one process, whose catalogue is replaced before each run, so that nothing else differs. */
export async function benchCaps(): Promise<void> {
  const stage = await Stage.start('postgres');
  const { url, operator } = stage.server;
  const setUp = await populate(stage);
  await stage.settle();

  const trialWith = (plan: object, connections: number) => async () => {
    await dataOf(operator.put('/v1/admin/plans', { ...CATALOGUE, plans: { raised: plan } }));
    const run = (seconds: number) => load({ url, setUp, request: requestFor('Create a lead'), connections, seconds });
    // A new catalogue empties the caches.
    await run(1);
    return (await run(2)).perSecond;
  };
  const rows = [];
  for (const connections of (process.env.BENCH_CONNECTIONS ?? '64,1').split(',').map(Number)) {
    const { sold, plain } = await alternate({
      sold: trialWith(SOLD, connections),
      plain: trialWith(RAISED, connections),
    });
    rows.push({
      Connections: connections,
      'A monthly policy and caps': sold,
      Neither: plain,
      Ratio: ratio(sold, plain),
    });
  }
  printTable('Leads created a second, over 1,000 keys', rows);
  await stage.stop();
}
