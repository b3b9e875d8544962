import { PLAN_CATEGORIES } from '@ropeline/testing';
import { parseCatalogue, readCatalogue } from '../src/read-catalogue';
import { Upgrades } from '../src/upgrades';

const VALID = `default_plan: starter
plans:
  starter:
    self_serve: true
    block: { after: 5000, within: 60, for: 60 }
    policies:
      hourly: { scope: key, limit: 1000, window: 3600 }
  pro:
    self_serve: true
    policies:
      hourly:
        scope: key
        limit: 2000
        window: 3600
`;

const parse = (source) => parseCatalogue(source, 'plans.yaml');

describe('a catalogue file', () => {
  it('fills in the defaults', () => {
    expect(parse(VALID).find('pro')).toEqual({
      name: 'pro',
      self_serve: true,
      policies: {
        hourly: {
          scope: 'key',
          limit: 2000,
          window: 3600,
          algorithm: 'sliding',
          mode: 'enforce',
          categories: PLAN_CATEGORIES,
        },
      },
    });
  });

  it('may be JSON, have other line ends, or share policies through anchors', () => {
    expect(parse('{\n\t"default_plan": "a",\n\t"plans": { "a": { "policies": {} } }\n}').names).toEqual(['a']);
    for (const end of ['\r\n', '\r']) expect(parse(VALID.replaceAll('\n', end))).toEqual(parse(VALID));
    const shared = VALID.replace('hourly: {', 'hourly: &hourly {').replace(
      /hourly:\n[^]*/,
      'hourly: { <<: *hourly, limit: 2000 }',
    );
    expect(parse(shared)).toEqual(parse(VALID));
  });

  it.each([
    ['limit: 2000', 'limit: lots', /line 13: plans.pro.policies.hourly.limit: .*number/],
    [
      'limit: 2000',
      'limit: 1000000001',
      /line 13: plans.pro.policies.hourly.limit: must be a whole number from 0 to 1000000000/,
    ],
    ['limit: 2000', 'limit: 1\n        sandbox_limit: -1', /line 14: plans.pro.policies.hourly.sandbox_limit/],
    ['limit: 2000', 'limt: 2000', /line 13: plans.pro.policies.hourly.limt: is not a known field/],
    ['        limit: 2000\n', '', /line 11: plans.pro.policies.hourly.limit/],
    ['window: 3600 }', 'window: week }', /line 7: .*window: must be whole seconds, or month/],
    ['window: 3600 }', 'window: month, algorithm: sliding }', /line 7: .*algorithm: must be fixed or left out/],
    ['window: 3600 }', 'window: 0.5 }', /line 7: plans.starter.policies.hourly.window/],
    ['window: 3600 }', 'window: 40000000 }', /line 7: .*window: must be a whole number from 1 to 31622400/],
    ['window: 3600 }', 'window: 60 }', /line 14: plans.pro.policies.hourly.window: must be 60, as in plan "starter"/],
    [
      'window: 3600 }',
      'window: 3600, algorithm: fixed }',
      /line 11: plans.pro.policies.hourly.algorithm: must be fixed/,
    ],
    ['window: 3600 }', 'window: 3600, categories: [lead] }', /line 7: .*categories.0: .*leads/],
    ['hourly: {', 'account: {', /line 7: plans.starter.policies.account: is the built-in policy/],
    ['hourly: {', 'per "hour": {', /line 7: .*must be named with/],
    ['for: 60', 'for: 0', /line 5: plans.starter.block.for/],
    ['default_plan: starter', 'default_plan: gold', /line 1: default_plan: must be one of the plans: starter, pro/],
    ['  pro:', '  starter:', /line 8: .*unique/],
    ['for: 60 }', 'for: 60', /plans.yaml, line \d/],
    ['limit: 2000', 'limit: *missing', /missing/],
    [VALID, '', /line 1: the file/],
  ])('with %j changed to %j names the line and field', (before, after, message) => {
    expect(() => parse(VALID.replace(before, after))).toThrow(message);
  });

  it('knows the next plan up', () => {
    const next = (catalogue, plan, policy, more?) =>
      new Upgrades(catalogue, { origin: 'https://api.example.com' }).forPolicy(
        { key: 'k', workspace: 'ws_1', plan, ...more },
        policy,
      );
    expect(next(parse(VALID), 'starter', 'hourly')).toEqual({
      plan: 'pro',
      url: 'https://api.example.com/#/plans?workspace=ws_1',
    });
    expect(next(parse(VALID), 'pro', 'hourly')).toBeUndefined();
    expect(next(parse(VALID), 'starter', 'account')).toBeUndefined();
    expect(next(parse(VALID), 'starter', 'hourly', { overrides: { hourly: { limit: 20 } } })).toBeUndefined();

    const forSale = readCatalogue('examples/plans/for-sale.yaml');
    expect(['starter', 'pro', 'scale'].map((plan) => next(forSale, plan, 'monthly')?.plan)).toEqual([
      'pro',
      'scale',
      undefined,
    ]);
    expect(new Upgrades(forSale, { origin: '' }).forCap({ id: 'ws_1', plan: 'pro' }, 'max_members').plan).toBe('scale');
  });
});
