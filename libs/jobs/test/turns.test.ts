import fc from 'fast-check';
import { MAX_QUEUES, MAX_QUEUES_PER_WORKSPACE, Turns } from '../src/turns';

const queuesOf = (counts, prefix = '') =>
  counts.flatMap((count, workspace) =>
    Array.from({ length: count }, () => ({ workspace_id: `${prefix}${workspace}` })),
  );

it('stays within its bounds, and keeps a place for a workspace that has none, however busy the others are', () =>
  fc.assert(
    fc.property(fc.array(fc.nat(120), { maxLength: 200, size: 'max' }), (counts) => {
      const turns = new Turns();
      const all = queuesOf(counts);
      const running = new Set();
      for (let poll = 0; poll < 3; poll++)
        for (const queue of turns.choose(
          all.filter((each) => !running.has(each)),
          [...running],
        ))
          running.add(queue);

      const places = counts.map(
        (_, workspace) => [...running].filter((each) => each.workspace_id === `${workspace}`).length,
      );
      expect(running.size).toBeLessThanOrEqual(MAX_QUEUES);
      expect(Math.max(0, ...places)).toBeLessThanOrEqual(MAX_QUEUES_PER_WORKSPACE);
      expect(Math.max(0, ...places)).toBeLessThanOrEqual(
        Math.min(...places.filter((count, index) => count < counts[index])) + 1,
      );
      const newcomer = { workspace_id: 'new' };
      expect(turns.choose([...all.filter((each) => !running.has(each)), newcomer], [...running])).toEqual([newcomer]);
    }),
    { seed: 12, numRuns: 30 },
  ));

it('takes workspaces in turn when there are more of them than places', () => {
  const turns = new Turns();
  const all = queuesOf(Array(MAX_QUEUES * 3).fill(1));
  expect(new Set([1, 2, 3].flatMap(() => turns.choose(all, []))).size).toBe(all.length);
});
