import type { Mode } from '@ropeline/testing';
import { alternate, load, printTable, ratio } from '../measure';
import { csvFile, person } from '../people';
import { type Call, compareSizes, LARGE, SMALL, Stage } from '../stage';

const CONNECTIONS = 64;

export async function benchWaitlists(mode: Mode): Promise<void> {
  const [small, large] = [await Stage.start(mode), await Stage.start(mode)];
  const [few, many] = [await fill(small, SMALL), await fill(large, LARGE)];
  printTable(`Importing subscribers (${mode})`, [few.imported, many.imported]);
  await compareSizes(
    `A waitlist whose points are all different, through the SDK (${mode})`,
    callsOn(small, few.key, SMALL),
    callsOn(large, many.key, LARGE),
  );
  await large.stop();
  await underLoad(small, mode);
  await small.stop();
}

export function subscribersFile(rows: number) {
  // Multiplying by a prime shuffles the points, and repeats none.
  return csvFile('Email,Name,Points,Referral code,Referring domain,Joined at', rows, (number) => {
    const { email, name, luck } = person(number);
    const joined = new Date(Date.UTC(2026, 0, 1) + (number / rows) * 90 * 86_400_000).toISOString();
    return [email, name, (number * 7_919) % rows, `code${number}`, `site${luck % 50}.example`, joined].join(',');
  });
}

export async function fill(stage: Stage, rows: number) {
  const { waitlists, subscribers } = stage.client;
  const { key } = await waitlists.create({ name: 'Launch' });
  const { blob } = await subscribersFile(rows);
  const imported = {
    Rows: rows,
    ...(await stage.watch(() => subscribers.import(key, blob, {}, { timeout: 600_000 }))),
  };
  await stage.settle();
  return { key, imported };
}

function callsOn({ client: { waitlists, subscribers } }: Stage, key: string, rows: number): Record<string, Call> {
  const someone = (number: number) => (number * 104_729) % rows;
  const sorts = ['date', 'position', 'points', 'referral_count', 'email'] as const;
  return {
    'Get by email': (number) => subscribers.get(key, person(someone(number)).email),
    ...Object.fromEntries(
      sorts.map((sort_by) => [`Page of 100 by ${sort_by}`, () => subscribers.list(key, { sort_by, limit: 100 })]),
    ),
    Stats: () => waitlists.stats(key),
    'Sign-up': (number) => subscribers.signUp(key, { email: `new${number}@example.com` }),
    'Referred sign-up': (number) =>
      subscribers.signUp(key, {
        email: `new${number}@example.com`,
        metadata: { referred_by: `code${someone(number)}` },
      }),
  };
}

async function underLoad(stage: Stage, mode: Mode): Promise<void> {
  const { waitlists, subscribers, leads } = stage.client;
  const { key } = await waitlists.create({ name: 'Viral' });
  const { referral_code } = await subscribers.signUp(key, { email: 'host@example.com' });
  const { id } = await leads.create({ name: 'Ada' });
  let runs = 0;
  let viewsAcknowledged = 0;
  const run = (method: string, path: string, body?: string) =>
    load({ url: stage.server.url, connections: CONNECTIONS, request: stage.request(method, `'${path}'`, body) });
  const email = () => `'{"email":"run${runs++}-' .. n .. '@example.com"'`;

  const perSecond = await alternate({
    signUp: async () =>
      (
        await run(
          'POST',
          `/v1/waitlist/${key}/sign-up`,
          `${email()} .. (n % 3 == 0 and ',"metadata":{"referred_by":"${referral_code}"}}' or '}')`,
        )
      ).perSecond,
    createLead: async () => (await run('POST', '/v1/leads', `${email()} .. '}'`)).perSecond,
    getLead: async () => (await run('GET', `/v1/leads/${id}`)).perSecond,
    async logView() {
      const result = await run(
        'POST',
        `/v1/waitlist/${key}/log-view`,
        `'{"visitor_id":"v' .. n % 5000 .. '","metadata":{"referring_domain":"site' .. n % 10 .. '.example"}}'`,
      );
      viewsAcknowledged += result.requests;
      return result.perSecond;
    },
  });
  const { views } = await waitlists.stats(key);
  printTable(`Requests a second at ${CONNECTIONS} connections (${mode})`, [
    {
      Work: 'Sign-ups, a third referred by one person',
      Rate: perSecond.signUp,
      Beside: 'Creating leads',
      'Its rate': perSecond.createLead,
      Ratio: ratio(perSecond.signUp, perSecond.createLead),
    },
    {
      Work: `log-view (${Math.max(0, viewsAcknowledged - views)} acknowledged views lost)`,
      Rate: perSecond.logView,
      Beside: 'Reading a lead',
      'Its rate': perSecond.getLead,
      Ratio: ratio(perSecond.logView, perSecond.getLead),
    },
  ]);
}
