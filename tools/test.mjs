// `npm test`: Nx runs the tests that a change can have affected. With arguments, Jest runs what they ask for.
import { spawnSync } from 'node:child_process';
import { install, prepare } from './prepare.mjs';

const args = process.argv.slice(2);
if (args.length > 0) prepare();
else install();

const { status } =
  args.length > 0
    ? spawnSync(process.execPath, ['node_modules/jest/bin/jest.js', ...args], { stdio: 'inherit' })
    : spawnSync('npx nx run-many -t test --output-style=static', { stdio: 'inherit', shell: true });
process.exit(status ?? 1);
