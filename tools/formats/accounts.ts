import type { CreatedWorkspace, IssuedKey } from '@ropeline/sdk';
import type { Release } from './release';

export type Secrets = Awaited<ReturnType<typeof makeAccounts>>['secrets'];

/** Workspaces, keys of every kind, and sign-ins. */
export async function makeAccounts(release: Release) {
  const printed = async (pattern: RegExp) => (await release.server.process.printed(pattern))[1]!;
  const operator = await printed(/token \(shown only this once\): (\S+)/);
  const owner = await printed(/API key \(shown only this once\): (\S+)/);
  const { workspaces } = release.client(operator).admin;
  const { keys, plans } = release.client(owner);

  const other = await release.keep<CreatedWorkspace>(operator, '/v1/admin/workspaces', { name: 'Globex' });
  await workspaces.update(other.id, {
    overrides: { views: { limit: 5 }, leads: { sandbox_limit: 7, mode: 'monitor' } },
  });
  const suspended = await workspaces.create({ name: 'Initech', plan: 'premium' });
  await workspaces.update(suspended.id, { suspended: true });
  await plans.change({ plan: 'premium' });

  const { scopes } = other.key;
  const full = await release.keep<IssuedKey>(owner, '/v1/keys', { name: 'Every scope, by name', scopes });
  const sandbox = await keys.create({ name: 'Sandbox', environment: 'sandbox', scopes });
  const narrow = await keys.create({ name: 'Narrow', scopes: ['leads:read'], expires_at: '2999-01-01T00:00:00Z' });
  const replaced = await keys.create({ name: 'Rotated' });
  const inGrace = await keys.rotate(replaced.id, { grace_seconds: 0 });
  const rotated = await keys.rotate(inGrace.id, { grace_seconds: 7 * 86_400 });
  const revoked = await keys.create({ name: 'Revoked' });
  await keys.revoke(revoked.id);

  const signIn = async (secret: string) =>
    (await release.api(secret).post('/session').expect(200)).get('Set-Cookie')![0]!.split(';')[0]!;
  return {
    secrets: {
      operator,
      owner,
      other: other.key.secret,
      suspended: suspended.key.secret,
      full: full.secret,
      sandbox: sandbox.secret,
      narrow: narrow.secret,
      replaced: replaced.secret,
      in_grace: inGrace.secret,
      rotated: rotated.secret,
      revoked: revoked.secret,
    },
    sign_ins: { owner: await signIn(owner), operator: await signIn(operator), link: await printed(/#code=(\S+)/) },
    scopes,
  };
}
