import { describePeriod, Limiter, MemoryCounters } from '../src';

const store = new MemoryCounters();
afterAll(() => store.close());

const limiterWith = (fields) =>
  new Limiter(store, { plans: { free: { policies: { p: { scope: 'key', limit: 1, window: 60, ...fields } } } } });

it.each([
  [{ algorithm: 'token-bucket' }, 'algorithm must be one of: sliding, fixed, concurrent'],
  [{ scope: 'user' }, 'scope must be one of: key, workspace'],
  [{ scope: undefined }, 'scope must be one of'],
  [{ mode: 'shadow' }, 'mode must be one of: enforce, monitor'],
  [{ limit: '5' }, 'limit must be a whole number'],
  [{ window: 'week' }, 'window must be a whole number'],
  [{ window: 'month', algorithm: 'sliding' }, 'algorithm must be fixed or left out'],
  [{ window: 'month', algorithm: 'concurrent' }, 'algorithm must be fixed or left out'],
])('refuses a policy with %j', (fields, fault) => {
  expect(() => limiterWith(fields)).toThrow(`free.policies.p.${fault}`);
});

it('refuses a plan without policies, and a policy that is null', () => {
  expect(() => new Limiter(store, { plans: { free: {} } })).toThrow('free.policies must be an object');
  expect(() => new Limiter(store, { plans: { free: { policies: { p: null } } } })).toThrow('free.policies.p.limit');
});

it.each([
  [{ overrides: { p: { limit: '5' } } }, 'overrides.p.limit must be a whole number'],
  [{ overrides: { p: { mode: 'off' } } }, 'overrides.p.mode must be one of'],
  [{ periodStart: '2027-01-31' }, 'periodStart must be a valid Date'],
  [{ periodStart: new Date(NaN) }, 'periodStart must be a valid Date'],
])('refuses a caller with %j', (fields, fault) => {
  expect(() => limiterWith({}).consume({ key: 'ada', plan: 'free', ...fields })).toThrow(fault);
});

it.each([
  [{ window: 1 }, 'per second'],
  [{ window: 90 }, 'per 90 seconds'],
  [{ window: 900 }, 'per 15 minutes'],
  [{ window: 604_800 }, 'per week'],
  [{ window: 2_592_000 }, 'per 30 days'],
  [{ window: 'month' }, 'per month'],
  [{ window: 60, algorithm: 'concurrent' }, 'at once'],
])('words %j as "%s"', (policy, words) => expect(describePeriod(policy)).toBe(words));
