// An input of Nx's test tasks, so that a run which skipped suites does not count once their program is installed.
import { statSync } from 'node:fs';
import { findProgram, PROGRAMS } from './programs';

for (const name of Object.keys(PROGRAMS)) {
  const path = findProgram(name);
  console.log(name, path ? `${path} ${statSync(path).mtimeMs}` : 'is missing');
}
