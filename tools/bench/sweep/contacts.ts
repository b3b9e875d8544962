import { drain, person } from '../people';
import type { Business } from './business';
import { openPage } from './pages';
import type { Timings } from './timings';

const thousand = <Item>(make: (index: number) => Item) => Array.from({ length: 1_000 }, (_, index) => make(index));

export async function timeLeads({ stage, rows }: Business, time: Timings): Promise<void> {
  const { leads } = stage.client;
  const create = (number: number) => leads.create({ email: `lead${number}@example.com` });
  const { id } = await leads.create({ name: 'Ada' });

  await time.repeated('leads.create', create);
  await time.repeated('leads.upsert', (number) => leads.upsert({ email: person(number).email, phone: `${number}` }));
  await time.repeated('leads.get', () => leads.get(id));
  await time.repeated('leads.update', (number) => leads.update(id, { phone: `${number}` }));
  await time.repeated('leads.put', (number) => leads.put(id, { phone: `${number}` }));
  await time.prepared('leads.delete', create, (lead) => leads.delete(lead.id));
  await time.repeated('leads.addNote', () => leads.addNote(id, { text: 'Called' }));
  await time.repeated('leads.activity', () => leads.activity(id));
  await time.repeated('leads.changes of 1,000', () => leads.changes({ limit: 1_000 }));
  await time.repeated('leads.exportPerson', (number) => leads.exportPerson({ email: `erased${number}@example.com` }));
  await time.prepared(
    'leads.erasePerson',
    (number) => leads.create({ email: `erased${number}@example.com` }),
    ({ email }) => leads.erasePerson({ email: email! }),
  );
  await time.repeated('leads.stats', () => leads.stats());
  for (const [name, query] of Object.entries({
    'of 100': { limit: 100 },
    'page 1, counted': { page: 1 },
    'last page, by number': { page: rows / 20 },
    'of a status, counted': { status: 'lost', page: 1 },
    'of a small source by name': { source: 'fair', sort_by: 'name' },
    'of a rare tag by name': { tag: 't7', sort_by: 'name' },
    'of a common tag by name': { tag: 'all', sort_by: 'name' },
    'search for a common term': { search: 'söhne' },
    'search for two letters in no lead': { search: 'qz' },
  } as const))
    await time.repeated(`leads.list ${name}`, () => leads.list(query));
  await time.repeated('leads.batch of 1,000 upserts', (number) =>
    leads.batch({
      operations: thousand((index) => ({ op: 'upsert', data: { email: person(index).email, phone: `${number}` } })),
    }),
  );
  await time.repeated('leads.bulk update of a small source', (number) =>
    leads.bulk({ op: 'update', filters: { source: 'fair' }, data: { add_tags: [`round-${number}`] } }),
  );
  await time.once('leads.bulk deletion of a rare tag', () => leads.bulk({ op: 'delete', filters: { tag: 't8' } }));
  await time.once('leads.export', () => drain(leads.export()));
}

export async function timeImports({ stage, failedImportId: id }: Business, time: Timings): Promise<void> {
  const { leads, imports } = stage.client;
  const first = (await imports.list({ resource: 'leads', sort_dir: 'asc' })).data[0]!;
  await time.repeated('imports.list', () => imports.list());
  await time.repeated('imports.get', () => imports.get(id));
  await time.once('imports.failedRows', () => drain(imports.failedRows(id)));
  await time.repeated('leads.list of an import', () => leads.list({ import_id: first.id }));
}

export async function timeWaitlists({ stage, waitlist, rows }: Business, time: Timings): Promise<void> {
  const { waitlists, subscribers } = stage.client;
  const create = () => waitlists.create({ name: 'Another' });
  const signUp = (number: number) => subscribers.signUp(waitlist, { email: `fan${number}@example.com` });
  const { email } = person(rows - 1);

  await time.repeated('waitlists.create', create);
  await time.repeated('waitlists.list', () => waitlists.list());
  await time.repeated('waitlists.get', () => waitlists.get(waitlist));
  await time.repeated('waitlists.update', (number) => waitlists.update(waitlist, { name: `Launch ${number}` }));
  await time.repeated('waitlists.put', (number) => waitlists.put(waitlist, { name: `Launch ${number}` }));
  await time.prepared('waitlists.delete of an empty one', create, ({ key }) => waitlists.delete(key));
  await time.repeated('waitlists.logView', (number) => waitlists.logView(waitlist, { visitor_id: `${number}` }));
  await time.repeated('waitlists.stats', () => waitlists.stats(waitlist));
  await time.repeated('subscribers.signUp', signUp);
  await time.repeated('subscribers.get', () => subscribers.get(waitlist, email));
  await time.repeated('subscribers.find', () => subscribers.find({ email }));
  await time.repeated('subscribers.exportPerson', () => subscribers.exportPerson({ email }));
  await time.prepared('subscribers.erasePerson', signUp, (added) => subscribers.erasePerson({ email: added.email }));
  await time.repeated('subscribers.update', (points) => subscribers.update(waitlist, email, { points }));
  await time.repeated('subscribers.put', (points) => subscribers.put(waitlist, email, { points }));
  await time.prepared('subscribers.delete', signUp, ({ id }) => subscribers.delete(waitlist, id));
  for (const [name, query] of Object.entries({
    'of 100': { limit: 100 },
    'page 1, counted': { page: 1 },
    'last page by position': { sort_by: 'position', page: rows / 20 },
    'of a status that nobody has, by email': { status: 'unsubscribed', sort_by: 'email' },
    'search for two letters in nobody': { search: 'qz' },
  } as const))
    await time.repeated(`subscribers.list ${name}`, () => subscribers.list(waitlist, query));
  await time.once('subscribers.export', () => drain(subscribers.export(waitlist)));
  await time.repeated('subscribers.batch of 1,000 sign-ups', (number) =>
    subscribers.batch({
      waitlist,
      operations: thousand((index) => ({ op: 'sign_up', data: { email: `${number}.${index}@example.com` } })),
    }),
  );
  await time.repeated('subscribers.invite of 500', () => subscribers.invite(waitlist, { count: 500 }));

  const form = `${stage.server.url}/s/${waitlist}`;
  const { status_url } = await subscribers.get(waitlist, email);
  await time.repeated('The hosted form', () => openPage(form));
  await time.repeated('Posting the form', (number) => openPage(form, { email: `form${number}@example.com` }));
  await time.repeated('A keyless view', () => openPage(`${form}/view`, {}));
  await time.repeated('The status page', () => openPage(status_url));
}
