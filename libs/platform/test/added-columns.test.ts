import { randomUUID } from 'node:crypto';
import {
  dataOf,
  describeMode,
  eventually,
  FurnishedWorkspace,
  NO_LIMITS,
  OPERATIONS,
  sql,
  useServerWithOwnToken,
  useStripe,
} from '@ropeline/testing';

// During an upgrade, the old processes go on running beside the one that has migrated.
describeMode('postgres').each(['text', 'integer NOT NULL DEFAULT 7'])(
  'a warm process, when every table gains a column of %s',
  (type) => {
    const one = { policies: { p: { scope: 'key', limit: 1, window: 3600 } } };
    const plans = {
      ...NO_LIMITS,
      plans: { ...NO_LIMITS.plans, one, paid: { stripe_price: 'price_pro', policies: {} } },
    };
    const env = { REDIS_URL: undefined };
    useStripe(env);
    const running = useServerWithOwnToken('postgres', { plans, env });
    const bodies = { 'admin.plans.apply': plans, 'billing.checkout': { plan: 'paid' } };

    /** Calls every operation, and gives those that failed. */
    async function walk() {
      const failures = [];
      const shared = await FurnishedWorkspace.on(running.server);
      for (const operation of OPERATIONS) {
        const workspace = operation.method === 'delete' ? await FurnishedWorkspace.on(running.server) : shared;
        const body = bodies[operation.id];
        const request = body
          ? workspace.send(operation, operation.path, JSON.stringify(body))
          : workspace.validCall(operation)();
        const { ok, status } = await (operation.takesIdempotencyKey
          ? request.set('Idempotency-Key', randomUUID())
          : request);
        if (!ok) failures.push(`${operation.id}: ${status}`);
      }
      return failures;
    }

    it('goes on serving every operation, counting usage and raising alerts', async () => {
      expect(await walk()).toEqual([]);
      const url = running.installation.env.DATABASE_URL;
      for (const { name } of await sql(
        url,
        `SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = 'public'`,
      ))
        await sql(url, `ALTER TABLE ${name} ADD COLUMN added_later ${type}`);

      const atLimit = await running.server.workspace('one');
      await atLimit.get('/v1/leads').expect(200);
      expect(await walk()).toEqual([]);
      // These are written in the background, where a failure reaches no reply.
      await eventually(async () => {
        expect((await dataOf(atLimit.get('/v1/usage'))).totals.allowed).toBeGreaterThan(0);
        expect(await dataOf(atLimit.get('/v1/alerts'))).not.toEqual([]);
      });
    });
  },
);
