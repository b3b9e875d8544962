import fc from 'fast-check';
import { changesBetween, clashes, toPatch, withChanges } from '../src/components/changes';

const key = fc.constantFrom('a', 'b', 'a.b', '__proto__', 'constructor');
const leaf = fc.oneof(fc.string({ maxLength: 1 }), fc.nat(1), fc.array(fc.nat(1), { maxLength: 2 }));
const treeOf = (value) => fc.array(fc.tuple(key, value), { maxLength: 4 }).map(Object.fromEntries);
const values = fc.record({ name: leaf, status: leaf, metadata: treeOf(leaf) });
const plain = (tree) => ({ ...tree, metadata: Object.entries(tree.metadata).sort(([a], [b]) => (a < b ? -1 : 1)) });
const OPTIONS = { seed: 16, numRuns: 1_000 };

it("a form's changes lead from its first values to its last", () => {
  fc.assert(
    fc.property(values, values, (before, after) => {
      expect(plain(withChanges(before, changesBetween(before, after)))).toEqual(plain(after));
      expect(changesBetween(after, after)).toEqual([]);
    }),
    OPTIONS,
  );
});

it("two people's edits give the same record in either order, exactly when they do not clash", () => {
  fc.assert(
    fc.property(values, values, values, (base, mine, theirs) => {
      const [myChanges, theirChanges] = [changesBetween(base, mine), changesBetween(base, theirs)];
      const commute = changesBetween(withChanges(theirs, myChanges), withChanges(mine, theirChanges)).length === 0;
      expect(clashes(base, myChanges, theirs).length === 0).toBe(commute);
    }),
    OPTIONS,
  );
});

it('a patch has only what changed, with null for a key that went', () => {
  const before = { name: 'Ada', metadata: { city: 'London', size: 3 } };
  const after = { name: 'Ada', metadata: { size: 4 } };
  expect(toPatch(changesBetween(before, after))).toEqual({ metadata: { city: null, size: 4 } });
});
