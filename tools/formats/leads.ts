import type { Ropeline } from '@ropeline/sdk';
import type { Release } from './release';

/** What has tripped up JSON lines, COPY, CSV or spreadsheets. */
export const AWKWARD = 'Zoë "🧗" O\'Example,\t\\N \\.\n\u2028登山; $1';

const TWIN = { name: 'Sam Sample', phone: '+1 555 0100', company: 'Twins Ltd' };

export async function addLeads(release: Release, secret: string): Promise<void> {
  const { leads } = release.client(secret);
  await release.keep(secret, '/v1/leads', {
    name: 'Ada Example',
    email: 'ada@example.com',
    external_id: 'crm-1',
    source: 'website',
    tags: ['expo', 'vip'],
  });
  await leads.create({ name: 'Gus Gone', email: 'gone@example.com', source: 'webinar', tags: ['expo'] });
}

/** Everything else that can happen to leads, after `addLeads`. */
export async function changeLeads({ leads }: Ropeline): Promise<void> {
  const idOf = async (email: string) => (await leads.list({ email })).data[0]!.id;
  const ada = await idOf('ada@example.com');
  await leads.update(ada, { status: 'contacted' });
  await leads.addNote(ada, { text: AWKWARD });
  await leads.update(ada, { status: 'qualified', tags: ['expo', 'renewal'] });
  await leads.delete(await idOf('gone@example.com'));

  // Nothing but their ids tells these apart.
  await leads.batch({ operations: [TWIN, TWIN].map((data) => ({ op: 'create', data })) });
  await leads.create({
    name: AWKWARD,
    company: '=SUM(A1)',
    tags: ['a "b"', '{c}', 'NULL'],
    metadata: { text: AWKWARD, nothing: null, nested: [1.5, 1e21, true, {}, []], '': '' },
  });
  await leads.create({ phone: '+1 555 0101', status: 'lost', created_at: '1969-07-20T20:17:40.123Z' });
  await leads.import('Name,Email,Source,Budget\nIvy Imported,ivy@example.com,fair,5000\n');
}
