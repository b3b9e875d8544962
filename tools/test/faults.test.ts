import { describeWith, inBothModes } from '@ropeline/testing';
import { runFaults } from '../faults/fault-run';

inBothModes('one round of every fault under load', (mode) => {
  describeWith('mailpit')('with mail', () => {
    it('breaks no promise', async () => {
      const verdicts = Object.entries(await runFaults(mode, 1));
      expect(verdicts).toHaveLength(10);
      expect(verdicts.filter(([, isKept]) => !isKept)).toEqual([]);
    }, 240_000);
  });
});
