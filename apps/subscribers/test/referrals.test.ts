import { dataOf, inBothModes, NO_LIMITS, times, useServer } from '@ropeline/testing';

inBothModes('referrals', (mode) => {
  const running = useServer(mode, { plans: NO_LIMITS, env: { ROPELINE_TRUST_PROXY: '127.0.0.1' } });
  let api, key, base, referrer;
  beforeEach(async () => {
    api = await running.server.workspace();
    ({ key } = await dataOf(api.post('/v1/waitlists', { name: 'Launch', form_enabled: true })));
    base = `/v1/waitlist/${key}`;
    await api.post(`${base}/sign-up`, { email: 'early@example.com' });
    referrer = await dataOf(
      api.post(`${base}/sign-up`, { email: 'ada.lovelace@gmail.com', metadata: { client_ip: '2001:db8:1:2::1' } }),
    );
  });
  const get = (who) => dataOf(api.get(`${base}/subscribers/${who}`));

  const WAYS = {
    API: (email, referred_by, client_ip) =>
      api.post(`${base}/sign-up`, { email, metadata: { referred_by, client_ip } }),
    batch: (email, referred_by, client_ip) =>
      api.post('/v1/batches/subscribers', {
        waitlist: key,
        operations: [{ op: 'sign_up', data: { email, metadata: { referred_by, client_ip } } }],
      }),
    form: (email, ref, address) =>
      running.server.anonymous.post(`/s/${key}`, { email, ref }).set('X-Forwarded-For', address),
    import: (email, code, address) =>
      api.upload(`${base}/subscribers/import`, `email,referred_by,client_ip\n${email},${code},${address}`),
  };

  it.each(Object.entries(WAYS))('follow one rule by way of the %s', async (_, signUp) => {
    const code = referrer.referral_code;
    for (const [email, ref, address, withheld] of [
      ['friend@example.com', code, '192.0.2.1', null],
      ['AdaLovelace+again@googlemail.com', code, '192.0.2.2', 'self_referral'],
      ['flatmate@example.com', code, '2001:db8:1:2::99', 'same_address'],
      ['burner@box.mailinator.com', code, '192.0.2.3', 'disposable_email'],
      ['friend+2@example.com', code, '192.0.2.4', 'already_signed_up'],
      ['lasting@duck.com', code, '192.0.2.6', null],
      ['lasting@mozmail.com', code, '192.0.2.7', null],
      ['stranger@example.com', 'abcdefghjk', '192.0.2.5', 'unknown_code'],
      ['FRIEND@example.com', code, '192.0.2.1', null],
    ]) {
      await dataOf(signUp(email, ref, address));
      expect(await get(email)).toMatchObject({
        status: 'waiting',
        points: 50,
        referral_withheld: withheld,
        referred_by: ref === code ? code : null,
      });
    }
    expect(await get(referrer.id)).toMatchObject({ referral_count: 3, points: 140, position: 1 });
  });

  it("credits each of many parallel sign-ups once, and never takes a keyed caller's socket for the client", async () => {
    const servers = [running.server, mode === 'postgres' ? await running.installation.serve() : running.server];
    const host = await dataOf(api.post(`${base}/sign-up`, { email: 'host@example.com' }));
    const metadata = { referred_by: host.referral_code };
    await times(90, (index) =>
      dataOf(api.at(servers[index % 2]).post(`${base}/sign-up`, { email: `fan${index % 30}@example.com`, metadata })),
    );
    expect(await get(host.id)).toMatchObject({ referral_count: 30, points: 950 });
  });

  it("does not believe a form's client_ip, or lose a sign-up to a malformed hint", async () => {
    const fields = {
      email: 'sly@example.com',
      ref: referrer.referral_code,
      client_ip: '192.0.2.9',
      metadata: { client_ip: '192.0.2.9' },
    };
    await running.server.anonymous
      .post(`/s/${key}`, fields)
      .set('X-Forwarded-For', '[2001:db8:1:2::7]:443')
      .expect(201);
    expect(await get('sly@example.com')).toMatchObject({ referral_withheld: 'same_address' });
    await api
      .post(`${base}/sign-up`, {
        email: 'odd@example.com',
        metadata: { referred_by: 7, client_ip: 'x', referring_domain: '://' },
      })
      .expect(201);
  });
});
