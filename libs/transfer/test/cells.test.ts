import fc from 'fast-check';
import { readAddress } from '../src/cells/addresses';
import { readDate } from '../src/cells/dates';
import { guardedJson, guardFormula, unguardFormula } from '../src/cells/formulas';
import { readList, writeList } from '../src/cells/lists';

const awkwardText = fc.string({ unit: fc.constantFrom(...`'=+-@",;: a\t\n`), maxLength: 8 });

describe('cells', () => {
  it('hold no formula, whichever separator splits them, and always come back the same', () => {
    fc.assert(
      fc.property(awkwardText, (text) => {
        expect(guardFormula(text)).not.toMatch(/^[=+\-@\t\r]|[;\t\n][" ]*[=+\-@]/);
        expect(unguardFormula(guardFormula(text))).toBe(text);
        expect(guardedJson({ [text]: text })).not.toMatch(/[;\t\n][" ]*[=+\-@]/);
        expect(JSON.parse(guardedJson({ [text]: text }))).toEqual({ [text]: text });
      }),
      { seed: 1, numRuns: 1_000 },
    );
  });

  it('carry any list', () => {
    const item = awkwardText.map((text) => text.trim()).filter(Boolean);
    fc.assert(
      fc.property(fc.array(item, { minLength: 1 }), (items) => void expect(readList(writeList(items))).toEqual(items)),
      { seed: 2, numRuns: 1_000 },
    );
  });
});

describe('addresses', () => {
  it.each([
    ['Ada <ada@example.com>', 'Ada'],
    ['"Lovelace, Ada" <ada@example.com>,', 'Lovelace, Ada'],
    ['ADA@example.com <mailto:ada@example.com>', undefined],
    ['<ada@example.com>', undefined],
    ['MAILTO:ada%40example.com?subject=Hello', undefined],
    ['\u202aada@exam\xadple.com\u200b', undefined],
    ['ada@example.com;', undefined],
  ])('reads %s', (cell, name) => expect(readAddress(cell)).toEqual({ address: 'ada@example.com', name }));

  it('does not pick one of two', () => {
    const cell = 'bob@example.com, Ada <ada@example.com>';
    expect(readAddress(cell)).toEqual({ address: cell });
  });
});

describe('dates', () => {
  it.each([
    ['2026-03-04', '2026-03-04T00:00:00.000Z'],
    ['2026/3/4 5:06', '2026-03-04T05:06:00.000Z'],
    ['2026-03-04 05:06:07.123456 UTC', '2026-03-04T05:06:07.123Z'],
    ['2026-03-04T05:06:07-0800', '2026-03-04T13:06:07.000Z'],
    ['2026-03-04 05:06:07+01', '2026-03-04T04:06:07.000Z'],
    ['04 Mar 2026', '2026-03-04T00:00:00.000Z'],
    ['4-MAR-26', '2026-03-04T00:00:00.000Z'],
    ['March 4th, 2026 at 12:30 AM', '2026-03-04T00:30:00.000Z'],
    ['Wed, 04 Mar 2026 17:06:07 GMT', '2026-03-04T17:06:07.000Z'],
    ['25.03.2026 17:06', '2026-03-25T17:06:00.000Z'],
    ['3/25/26, 5:06 PM', '2026-03-25T17:06:00.000Z'],
    ['4. März 2026', '2026-03-04T00:00:00.000Z'],
    ['4 juil. 2026', '2026-07-04T00:00:00.000Z'],
    ['45730', '2025-03-14T00:00:00.000Z'],
    ['45730,75', '2025-03-14T18:00:00.000Z'],
    ['03/03/2026', '2026-03-03T00:00:00.000Z'],
  ])('reads %s', (text, iso) => expect(readDate(text, undefined)).toEqual(new Date(iso)));

  it.each(['03/04/2026', '3.4.26', '03-04-2026 10:00'])('does not guess at %s', (text) => {
    expect(readDate(text, undefined)).toBe('ambiguous');
    expect([readDate(text, 'dmy').getUTCMonth(), readDate(text, 'mdy').getUTCMonth()]).toEqual([3, 2]);
  });

  it.each(['2026-02-30', '13/13/2026', '4 Foo 2026', '2026-03-04 25:00', '2026-03-04 10:00 PST', '2026', 'yesterday'])(
    'cannot read %s',
    (text) => {
      expect(readDate(text, 'dmy')).toBe('unreadable');
    },
  );
});
