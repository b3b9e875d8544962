import { dataOf, describeWith, eventually, inBothModes, useServer } from '@ropeline/testing';
import { useTabs } from './tab';

const csv = (text, encoding: BufferEncoding = 'utf8') => ({
  name: 'in.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(text, encoding),
});
const people = (count, row) =>
  Array.from({ length: count }, (_, index) => row(String(index).padStart(3, '0'), index)).join('\n');

describeWith('chromium')('leads in the dashboard', () => {
  inBothModes('a day of work', (mode) => {
    const running = useServer(mode);
    const open = useTabs(running);
    let api;
    beforeEach(async () => (api = await running.server.workspace('enterprise')));

    it('filters, sorts and pages in the address, and acts on some leads or on all that match', async () => {
      const rows = people(
        130,
        (number, index) => `Lead ${number},${number}@example.com,${index < 120 ? 'expo' : 'web'},Oslo`,
      );
      await api.upload('/v1/leads/import', `name,email,tags,city\n${rows}`).expect(200);
      const tab = await open({ secret: api.secret, path: '/leads' });
      await tab.see('130 leads');
      await tab.choose('Filter by tag', 'expo');
      await tab.see('120 matches');
      await tab.press('Name');
      await tab.row('Lead 000').waitFor();
      await tab.press('2');
      await tab.press('Columns');
      await tab.page.getByLabel('city').check();
      await tab.follow('Lead 050');
      await tab.see('Notes and history');
      await tab.page.goBack();
      await tab.page.reload();
      await tab.row(/Lead 050.*Oslo/).waitFor();
      await tab.see('51 to 100 of 120');

      await tab.field('Select Lead 050').check();
      await tab.field('Select Lead 052').check();
      expect((await tab.download('Export selected')).match(/Lead \d+/g).sort()).toEqual(['Lead 050', 'Lead 052']);
      await tab.press('Set status');
      await tab.choose('Status', 'Lost');
      await tab.press('Set status');
      await tab.see('Updated 2 leads');

      await tab.field('Select all on this page').check();
      await tab.press('Select all 120');
      await tab.see('120 selected');
      await api.post('/v1/leads', { name: 'Unseen', tags: ['expo'], created_at: '2020-01-01' }).expect(201);
      await tab.expectAccessible();
      await tab.press('Tag');
      await tab.fill('Add these tags', 'Smith, Jones');
      await tab.press('Change tags');
      await tab.see('Updated 120 leads');
      expect((await dataOf(api.get('/v1/leads/stats'))).by_tag).toEqual({ expo: 121, 'Smith, Jones': 120, web: 10 });

      await tab.choose('Filter by status', 'Lost');
      await tab.see('2 matches');
      await tab.field('Select all on this page').check();
      await tab.press('Delete');
      await tab.press('Delete 2 leads');
      await tab.see('No lead matches');
      await tab.press('Clear filters');
      await tab.page.getByRole('searchbox').fill('129');
      await tab.see('1 match');
      await tab.page.goBack();
      await tab.see('129 leads');
      expect(await tab.page.getByRole('searchbox').inputValue()).toBe('');
      await tab.go('/leads?status=Lost');
      await tab.see('Status: Must be one of');
    });

    it('carries on with a large change after a lost reply', async () => {
      await api.upload('/v1/leads/import', `email\n${people(5_010, (number) => `${number}@example.com`)}`).expect(200);
      const tab = await open({ secret: api.secret, path: '/leads' });
      await tab.field('Select all on this page').check();
      await tab.press('Select all 5,010');
      await tab.see('5,010 selected');
      await tab.press('Delete');
      await tab.loseNextReply({ after: 1 });
      await tab.press('Delete 5,010 leads');
      await tab.see('may or may not have gone through');
      await tab.press('Delete 5,010 leads');
      await tab.see('Deleted 5,010 leads');
    });

    it('imports a file after its encoding, a column, a status and its dates are put right', async () => {
      const markup = '<img src=x onerror=alert(1)>';
      await api.post('/v1/leads', { email: 'b@example.com', name: 'Bob', company: 'Old Ltd' });
      const tab = await open({ secret: api.secret, path: '/leads' });
      await tab.follow('Import');
      const bad = people(25, (number) => `Bad ${number};nope;;;;`);
      const text = `Full name;E-mail;City;Works at;Status;Created\n${markup};a@example.com;Tromsø;;Simmering;03/04/2026\nBob;b@example.com;;New Ltd;;\n${bad}`;
      await tab.field('File to import').setInputFiles(csv(text, 'latin1'));
      await tab.see('Tromsø');
      await tab.press('Western European (Windows)');
      await tab.see('25 rows will fail');
      expect(await tab.front.innerText()).not.toMatch(/date_order|status_mapping|metadata\.\w/);
      await tab.choose('Read Works at as', 'Company');
      await tab.choose('Simmering means', 'Follow up');
      await tab.choose('Date order', 'dmy');
      await tab
        .row(/Tromsø/)
        .getByText('Apr 3, 2026')
        .waitFor();
      await tab.see('Old Ltd → New Ltd');
      await tab.press('2');
      await tab.row('Row 28').waitFor();
      await tab.expectAccessible();
      expect(await api.all('/v1/leads')).toHaveLength(1);

      await tab.press('Import 2 rows');
      await tab.see('The import is complete');
      expect((await tab.download('Download failed rows')).match(/Bad \d+/g)).toHaveLength(25);
      await tab.follow('See the leads that it created');
      await tab.row(/onerror.*Follow up/).waitFor();
      await tab.see('1 match');
      expect(await tab.page.locator('main img').count()).toBe(0);
    });

    it('takes a dropped file of subscribers, and follows an import after its page was left', async () => {
      const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Beta' }));
      const tab = await open({ secret: api.secret, path: `/waitlists/${key}` });
      await tab.follow('Import');
      const dataTransfer = await tab.page.evaluateHandle(
        `(() => { const data = new DataTransfer(); data.items.add(new File(['email\\nada@example.com'], 'in.csv')); return data; })()`,
      );
      await tab.page.locator('.dropzone').dispatchEvent('drop', { dataTransfer });
      await tab.row(/New.*ada@example.com/).waitFor();

      const { promise: isReleased, resolve: release } = deferred();
      await tab.page.route('**/subscribers/import*', (route) => isReleased.then(() => route.continue()));
      await tab.press('Import 1 row');
      await tab.follow('Imports');
      await tab.see('Your file is being sent');
      release();
      await tab.row(/Subscribers of.*Complete/).waitFor();
      await tab.see('The import is complete: 1 new');
    });

    it('lets a person name the columns of a file in which none is recognised', async () => {
      const tab = await open({ secret: api.secret, path: '/imports/new' });
      await tab.field('File to import').setInputFiles(csv('Wer,Wo\nAda,London\nGrace,Arlington'));
      await tab.see('say what a column holds.');
      await tab.fill('Header row', '1');
      await tab.choose('Read Wer as', 'Name');
      await tab.press('Import 2 rows');
      await eventually(async () =>
        expect(await api.all('/v1/leads', { sort_by: 'name' })).toMatchObject([
          { name: 'Ada', metadata: { wo: 'London' } },
          {},
        ]),
      );
    });
  });
});

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
