import { endOfMonth } from '../src';

describe('the end of a month', () => {
  it.each([
    ['2027-12-31T23:59:59.999Z', undefined, '2028-01-01T00:00:00.000Z'],
    ['2028-01-01T00:00:00.000Z', undefined, '2028-02-01T00:00:00.000Z'],
    ['2028-02-10T00:00:00.000Z', '2020-01-31T08:30:00.123Z', '2028-02-29T08:30:00.123Z'],
    ['2028-02-29T08:30:00.123Z', '2020-01-31T08:30:00.123Z', '2028-03-31T08:30:00.123Z'],
    ['2027-01-04T00:00:00.000Z', '2027-06-15T00:00:00.000Z', '2027-01-15T00:00:00.000Z'],
  ])('at %s, from %s, is %s', (time, start, end) => {
    expect(endOfMonth(new Date(time), start && new Date(start)).toISOString()).toBe(end);
  });
});
