import { dataOf, describeWith, eventually, inBothModes, OPERATOR_TOKEN, SINK_URL, useServer } from '@ropeline/testing';
import { useTabs } from './tab';

describeWith('chromium')('saving in the dashboard', () => {
  inBothModes('with other people, and a network that fails', (mode) => {
    const running = useServer(mode);
    const open = useTabs(running);
    let api, path;
    const stored = () => dataOf(api.get(`/v1${path}`));

    beforeEach(async () => {
      api = await running.server.workspace('enterprise');
      const lead = { name: 'Ada', company: 'Analytical', metadata: { city: 'London', seats: 3 } };
      path = `/leads/${(await dataOf(api.post('/v1/leads', lead))).id}`;
    });

    it("keeps both people's edits of one lead, and asks only where they clash", async () => {
      const [first, second] = [await open({ secret: api.secret, path }), await open({ secret: api.secret, path })];
      const sent = [];
      first.page.on('request', (each) => each.method() === 'PATCH' && sent.push([each.postDataJSON(), each.headers()]));
      await first.fill('Company', 'Acme');
      await first.fill('seats', '4');
      await second.choose('Status', 'Qualified');
      await second.fill('city', 'Paris');
      await second.press('Save');
      await second.see('Saved.');
      await first.press('Save');
      await first.see('Saved.');
      expect(await stored()).toMatchObject({
        company: 'Acme',
        status: 'qualified',
        metadata: { city: 'Paris', seats: 4 },
      });
      for (const [body, headers] of sent)
        expect([body, 'if-match' in headers]).toEqual([{ company: 'Acme', metadata: { seats: 4 } }, true]);

      await first.fill('Company', 'Mine');
      await first.fill('Phone', '555 0100');
      await api.patch(`/v1${path}`, { company: 'Theirs' });
      await first.press('Save');
      await first.row('Company Theirs Mine').waitFor();
      await first.expectAccessible();
      expect(await stored()).toMatchObject({ company: 'Theirs', phone: null });
      await first.press('Keep theirs');
      await first.press('Save');
      await eventually(async () => expect(await stored()).toMatchObject({ company: 'Theirs', phone: '555 0100' }));

      await first.settle();
      await first.fill('Source', 'Mine');
      await api.patch(`/v1${path}`, { source: 'Theirs' });
      await first.press('Save');
      await first.row('Source Theirs Mine').waitFor();
      await first.press('Discard');
      await first.seeNo('Someone else changed this');
      await eventually(async () => expect(await first.field('Source').inputValue()).toBe('Theirs'));

      await first.fill('Tags', 'mine');
      await api.patch(`/v1${path}`, { add_tags: ['theirs'] });
      await first.fill('Name', 'Ada King');
      await api.patch(`/v1${path}`, { name: 'Ada Byron' });
      await first.press('Save');
      await first.press('Save mine');
      await eventually(async () =>
        expect(await stored()).toMatchObject({ name: 'Ada King', tags: ['theirs', 'mine'] }),
      );
    });

    it('takes back a change whose reply was lost, when its field is edited back', async () => {
      const tab = await open({ secret: api.secret, path });
      await tab.fill('Phone', '555 0100');
      await tab.page.route(`**/v1${path}`, (route) => route.fetch().then(() => route.abort()));
      await tab.press('Save');
      await tab.see('may or may not have gone through');
      await tab.fill('Phone', '');
      await tab.page.unrouteAll({ behavior: 'ignoreErrors' });
      await tab.press('Save');
      await eventually(async () => expect((await stored()).phone).toBeNull());
    });

    it('does not undo a plan, a suspension or a closed form by saving another field', async () => {
      const operator = await open({ secret: OPERATOR_TOKEN, path: `/workspaces/${api.id}` });
      await operator.fill('Name', 'Renamed');
      await operator.fill('hourly limit', '7');
      const meanwhile = { plan: 'pro', overrides: { hourly: { mode: 'monitor' } } };
      await running.server.operator.patch(`/v1/admin/workspaces/${api.id}`, meanwhile).expect(200);
      await operator.press('Save');
      await operator.see('Saved.');
      expect(await dataOf(running.server.operator.get(`/v1/admin/workspaces/${api.id}`))).toMatchObject({
        name: 'Renamed',
        plan: 'pro',
        overrides: { hourly: { limit: 7, mode: 'monitor' } },
      });

      const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Beta', form_enabled: true }));
      const owner = await open({ secret: api.secret, path: `/waitlists/${key}/settings` });
      await owner.fill('Name', 'Launch');
      await api.patch(`/v1/waitlists/${key}`, { form_enabled: false });
      await owner.press('Save');
      await owner.see('Saved.');
      expect(await dataOf(api.get(`/v1/waitlists/${key}`))).toMatchObject({ name: 'Launch', form_enabled: false });

      const { id } = await dataOf(api.post('/v1/webhooks', { url: `${SINK_URL}a` }));
      await owner.go(`/webhooks/${id}`);
      await owner.press('Edit');
      await owner.fill('URL', `${SINK_URL}mine`);
      await api.patch(`/v1/webhooks/${id}`, { url: `${SINK_URL}theirs` });
      await owner.press('Save');
      await owner.see('Someone else changed this');
    });

    it('does each thing once when its reply is lost and it is tried again', async () => {
      const tab = await open({ secret: api.secret, path });
      async function twice(button) {
        await tab.loseNextReply();
        await tab.press(button);
        await tab.see('may or may not have gone through');
        await tab.press(button);
        await tab.seeNo('may or may not have gone through');
      }
      await tab.fill('Note', 'Called');
      await twice('Add note');
      await tab.see('Added the note');
      expect(await api.all(`/v1${path}/activity`)).toHaveLength(1);

      await tab.fill('Company', 'Acme');
      await twice('Save');
      await tab.see('Saved.');
      await tab.press('Delete');
      await twice('Delete');
      await tab.see('No leads yet');

      await tab.visit('Keys');
      await tab.press('New key');
      await tab.fill('Name', 'Website');
      await twice('Create key');
      await api
        .withKey(await tab.takeSecret())
        .get('/v1/leads')
        .expect(200);
      expect(await api.all('/v1/keys')).toHaveLength(2);

      const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Beta' }));
      await api.upload(
        `/v1/waitlist/${key}/subscribers/import`,
        `email\n${[...'abcdefg'].map((each) => `${each}@example.com`).join('\n')}`,
      );
      const invited = () => api.all(`/v1/waitlist/${key}/subscribers`, { status: 'invited' });
      await tab.go(`/waitlists/${key}`);
      await tab.press('Invite');
      await tab.fill('How many', '2');
      await twice('Invite');
      await tab.see('Invited 2 people');
      await tab.press('Invite');
      await tab.fill('How many', '1');
      await tab.button('Invite').dblclick();
      await tab.see('Invited 1 person');
      expect(await invited()).toHaveLength(3);
    });

    it('says that it is offline, shows no other rows for a filter, and never runs an abandoned change', async () => {
      const tab = await open({ secret: api.secret, path: '/keys' });
      await tab.row('First key').waitFor();
      await tab.visit('Leads');
      await tab.row('Ada').waitFor();
      await tab.page.context().setOffline(true);
      await tab.choose('Filter by status', 'Lost');
      await tab.see('The server cannot be reached');
      expect(await tab.row('Ada').count()).toBe(0);

      await tab.visit('Keys');
      await tab.see('What you see was loaded');
      await tab.press('Rotate');
      await tab.press('Rotate');
      await tab.see('may or may not have gone through');
      await tab.press('Cancel');
      await tab.page.getByRole('button', { name: 'Sign out' }).click();
      await tab.see('That did not finish');

      // Signing out led to the overview, whose code could not be fetched. Back online, it reloads itself.
      await tab.see('This page cannot be shown');
      await Promise.all([tab.page.waitForEvent('load'), tab.page.context().setOffline(false)]);
      await tab.visit('Keys');
      await tab.row('First key').waitFor();
      expect(await api.all('/v1/keys')).toMatchObject([{ replaced_by: null }]);
    });
  });
});
