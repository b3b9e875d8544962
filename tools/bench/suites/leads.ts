import type { Mode } from '@ropeline/testing';
import { alternate, milliseconds, printTable, rate, ratio } from '../measure';
import { csvFile, drain, person } from '../people';
import { type Call, compareSizes, LARGE, SMALL, Stage } from '../stage';

const STATUSES = ['new', 'new', 'new', 'contacted', 'qualified', 'follow_up', 'converted', 'lost'];
const IMPORT_ROWS = Math.min(100_000, LARGE);

export function leadsFile(rows: number) {
  return csvFile('Name,Email,Phone,Company,Source,Status,Tags,External ID,Job Title', rows, (number) => {
    const { name, email, phone, company, luck } = person(number);
    return [
      name,
      email,
      phone,
      company,
      `source${luck % 20}`,
      STATUSES[luck % 8],
      `tag${luck % 200}`,
      `x${number}`,
      'Buyer',
    ].join(',');
  });
}

export async function benchLeads(mode: Mode): Promise<void> {
  const transfers = [];
  const stages = [];
  for (const rows of [SMALL, IMPORT_ROWS, LARGE]) {
    const stage = await Stage.start(mode);
    const { blob } = await leadsFile(rows);
    const imported = await stage.watch(() => stage.client.leads.import(blob));
    await stage.settle();
    transfers.push(
      { Work: 'Import', Rows: rows, ...imported },
      { Work: 'Export', Rows: rows, ...(await stage.watch(() => drain(stage.client.leads.export()))) },
    );
    stages.push(stage);
  }
  printTable(`Importing and exporting leads (${mode})`, transfers);

  const [small, medium, large] = stages as [Stage, Stage, Stage];
  await compareSizes(
    `Reading leads through the SDK (${mode})`,
    await callsOn(small, SMALL),
    await callsOn(large, LARGE),
  );
  await large.stop();
  await batchesAgainstSingles(small, mode);

  await Promise.all([small.stop(), medium.stop()]);
}

const letter = (number: number) => String.fromCharCode(97 + (number % 26));

async function callsOn({ client: { leads } }: Stage, rows: number): Promise<Record<string, Call>> {
  const someone = (number: number) => (number * 7_919) % rows;
  const ids: string[] = [];
  for (let number = 0; number < 100; number++)
    ids.push((await leads.list({ external_id: `x${someone(number)}` })).data[0]!.id);
  const secondPage = async (query: Parameters<typeof leads.list>[0]): Promise<Call> => {
    const cursor = (await leads.list(query)).pagination.next_cursor ?? undefined;
    return () => leads.list({ ...query, cursor });
  };
  const updated_since = (await leads.list({ sort_by: 'updated_at', page: 10, limit: 100 })).data[0]!.updated_at;
  const cursor = (await leads.changes({ limit: 1_000 })).pagination.next_cursor!;

  return {
    Get: (number) => leads.get(ids[number % ids.length]!),
    'Page by created_at': await secondPage({}),
    'Page by updated_at': await secondPage({ sort_by: 'updated_at' }),
    'Page by name': await secondPage({ sort_by: 'name' }),
    'Page of a status': await secondPage({ status: 'lost' }),
    'Page of a source': await secondPage({ source: 'source7' }),
    'Page of a tag': await secondPage({ tag: 'tag42' }),
    'Page updated since': await secondPage({ updated_since }),
    'By email': (number) => leads.list({ email: person(someone(number)).email }),
    'By external id': (number) => leads.list({ external_id: `x${someone(number)}` }),
    'Search for a surname': (number) => leads.list({ search: person(someone(number)).name.split(' ')[1] }),
    'Search for a term in no lead': () => leads.list({ search: 'quixotic' }),
    'Search for two words': (number) =>
      leads.list({ search: person(someone(number)).name.split(' ').reverse().join(' ') }),
    'Search for a spaced phone': (number) =>
      leads.list({ search: person(someone(number)).phone.replace(/(\d{3})(\d{3})(\d{4})$/, ' $1 $2 $3') }),
    'Search for an email': (number) => leads.list({ search: person(someone(number)).email }),
    'Search for one letter': (number) => leads.list({ search: letter(number) }),
    'Search for two letters': (number) => leads.list({ search: letter(number) + letter(person(number).luck) }),
    'Search for a first name': (number) => leads.list({ search: person(someone(number)).name.split(' ')[0] }),
    'Counted page': () => leads.list({ page: 1 }),
    'Counted page of a status': () => leads.list({ page: 1, status: 'new' }),
    'Counted page of a tag': () => leads.list({ page: 1, tag: 'tag42' }),
    Changes: () => leads.changes({ cursor }),
    Stats: () => leads.stats(),
  };
}

async function batchesAgainstSingles({ client: { leads } }: Stage, mode: Mode): Promise<void> {
  let number = 1e7;
  const lead = () => {
    const { name, email, phone, company } = person(number++);
    return { name, email, phone, company };
  };
  const perSecond = await alternate({
    single: () => rate(1, () => leads.create(lead())),
    async batch() {
      const operations = Array.from({ length: 1_000 }, () => ({ op: 'create' as const, data: lead() }));
      return 1e6 / (await milliseconds(() => leads.batch({ operations })));
    },
  });
  printTable(`Leads created a second (${mode})`, [
    {
      'One at a time': perSecond.single,
      'In a batch of 1,000': perSecond.batch,
      Ratio: ratio(perSecond.batch, perSecond.single),
    },
  ]);
}
