import fc from 'fast-check';
import { ScratchLists } from '../src/importing/scratch-lists';

describe('scratch lists', () => {
  it("give each key's values, newest first, however the keys share buckets", async () => {
    const keys = ['', 'a', 'ab', 'b', 'é'];
    const entry = fc.tuple(fc.constantFrom(...keys), fc.oneof(fc.string(), fc.constant('x'.repeat(40_000))));
    await fc.assert(
      fc.asyncProperty(fc.nat(3), fc.array(entry, { maxLength: 30, size: 'max' }), async (expectedKeys, entries) => {
        const lists = await ScratchLists.create(expectedKeys);
        for (const [key, value] of entries) lists.append(key, Buffer.from(value));
        for (const key of keys) {
          const values = Array.from(lists.placesOf(key), (place) => lists.valueAt(place).toString());
          expect(values.reverse()).toEqual(entries.filter(([each]) => each === key).map(([, value]) => value));
        }
        await lists[Symbol.asyncDispose]();
      }),
      { seed: 3, numRuns: 50 },
    );
  });
});
