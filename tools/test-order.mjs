import { readFileSync } from 'node:fs';
import TestSequencer from '@jest/test-sequencer';

/** The last argument of a test or hook that allows itself ten seconds or more: `}, 180_000);`. */
const OWN_TIME_LIMIT = /^\s*},\s+\d{2,}_000,?\s*\);/m;

/** On a fresh clone Jest starts with the largest files. The slowest are small, and would run alone at the end. */
export default class SlowestFirst extends TestSequencer {
  /**
   * @override
   * @param {Parameters<TestSequencer['sort']>[0]} tests
   */
  async sort(tests) {
    const sorted = await super.sort(tests);
    const slow = sorted.filter(({ path }) => OWN_TIME_LIMIT.test(readFileSync(path, 'utf8')));
    return [...new Set([...slow, ...sorted])];
  }
}
