// Builds what is missing, then bundles and runs one of the tools written in TypeScript.
// Usage: node tools/run.mjs TOOL [ARGUMENT...]
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { prepare } from './prepare.mjs';

const [tool] = process.argv.splice(2, 1);
prepare();

const entries = readdirSync(`tools/${tool}`, { recursive: true, encoding: 'utf8' }).filter((file) =>
  /(?:^main|-server|-process)\.ts$/.test(file),
);
execFileSync(
  process.execPath,
  ['tools/build/bundle.mjs', `dist/tools/${tool}`, ...entries.map((file) => `tools/${tool}/${file}`)],
  { stdio: 'inherit' },
);
await import(new URL(`../dist/tools/${tool}/main.mjs`, import.meta.url).href);
