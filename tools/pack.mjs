// Writes the tarballs of what is built to dist/packages.
import { execSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';

rmSync('dist/packages', { recursive: true, force: true });
mkdirSync('dist/packages');
execSync(
  'npm pack . ./dist/libs/sdk ./dist/libs/throttler --pack-destination dist/packages --ignore-scripts --loglevel=warn',
  { stdio: 'inherit' },
);
