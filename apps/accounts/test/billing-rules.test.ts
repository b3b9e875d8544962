import { toPrice } from '../src/billing/prices';
import { secondsToNextSync } from '../src/billing/sync-job';

it.each([
  [2_950, 'usd', 'month', 1, '$29.50 a month'],
  [3_000, 'jpy', 'year', 1, '¥3,000 a year'],
  [50_000, 'isk', 'month', 3, 'ISK 500 every 3 months'],
  [null, 'eur', 'month', 1, 'By use'],
])('words the price of %s %s', (unit_amount, currency, interval, interval_count, label) => {
  expect(
    toPrice({ unit_amount, currency, recurring: { interval, interval_count } } as any).label.replace('\u00a0', ' '),
  ).toBe(label);
});

describe('with no event, Stripe is asked again', () => {
  const now = Date.now();
  const inSeconds = (seconds) => new Date(now + seconds * 1000);
  const wait = (account) => secondsToNextSync({ status: 'active', visited_at: inSeconds(-1e7), ...account }, now);

  it('soon after a visit, and then ever more seldom', () =>
    expect([0, -60, -3_600, -1e6].map((seconds) => wait({ visited_at: inSeconds(seconds) }))).toEqual([
      5, 30, 1_800, 21_600,
    ]));

  it.each(['period_end', 'cancel_at', 'grace_ends_at'])('just after %s', (field) =>
    expect(wait({ [field]: inSeconds(100) })).toBe(102),
  );

  it('never, once no subscription runs and no Checkout can be open', () => {
    expect([wait({ status: 'canceled' }), wait({ status: null })]).toEqual([undefined, undefined]);
    expect(wait({ status: null, visited_at: inSeconds(-86_400) })).toBe(21_600);
  });
});
