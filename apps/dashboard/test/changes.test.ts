import fc from 'fast-check';
import { changesBetween, clashes, toPatch, withChanges } from '../src/components/changes';

const key = fc.constantFrom('a', 'b', 'a.b', '__proto__', 'constructor');
const leaf = fc.oneof(fc.string({ maxLength: 1 }), fc.nat(1));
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
      expect(clashes(myChanges, theirs).length === 0).toBe(commute);
    }),
    OPTIONS,
  );
});

it("two people's edits of a list keep what each added and removed", () => {
  const lists = fc.record({ tags: fc.uniqueArray(fc.nat(4)) });
  fc.assert(
    fc.property(lists, lists, lists, (base, mine, theirs) => {
      const isKept = (tag) => (mine.tags.includes(tag) === base.tags.includes(tag) ? theirs : mine).tags.includes(tag);
      expect(clashes(changesBetween(base, mine), theirs)).toEqual([]);
      expect(withChanges(theirs, changesBetween(base, mine)).tags.sort()).toEqual([0, 1, 2, 3, 4].filter(isKept));
    }),
    OPTIONS,
  );
});

it('a patch has only what changed, with null for a key that went', () => {
  const before = { name: 'Ada', metadata: { city: 'London', size: 3 } };
  const after = { name: 'Ada', metadata: { size: 4 } };
  expect(toPatch(changesBetween(before, after))).toEqual({ metadata: { city: null, size: 4 } });
});
