import { inBothModes } from '@ropeline/testing';
import { runFaults } from '../faults/fault-run';

inBothModes('one round of every fault under load', (mode) => {
  it('breaks no promise', async () => {
    const verdicts = Object.entries(await runFaults(mode, 1));
    expect(verdicts).toHaveLength(8);
    expect(verdicts.filter(([, isKept]) => !isKept)).toEqual([]);
  }, 180_000);
});
