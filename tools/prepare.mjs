// Runs before anything is installed, so it imports nothing but Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const BUILD_INPUTS = [
  'apps',
  'libs',
  'tools/build',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  '.swcrc',
];

/** Installs the packages, if they are missing or out of date. */
export function install() {
  unlessDone(
    'node_modules/.installed',
    ['package-lock.json'],
    'Installing',
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
  );
}

/** Installs and builds what is missing or out of date. Asking Nx would take a second of every start. */
export function prepare() {
  install();
  unlessDone('dist/apps/cli/.built', BUILD_INPUTS, 'Building', 'npm run --silent build');
}

/**
 * @param {string} stampFile
 * @param {string[]} inputs
 * @param {string} activity
 * @param {string} command
 */
function unlessDone(stampFile, inputs, activity, command) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesIn(join(ROOT, input))))
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  const stamp = hash.digest('hex');
  const path = join(ROOT, stampFile);
  if (existsSync(path) && readFileSync(path, 'utf8') === stamp) return;

  console.error(`${activity}...`);
  const { status, stdout, stderr } = spawnSync(command, { cwd: ROOT, shell: true, encoding: 'utf8' });
  if (status !== 0) {
    console.error(`${stdout}${stderr}\n\`${command}\` failed.`);
    process.exit(1);
  }
  writeFileSync(path, stamp);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !/^(?:\..*|node_modules|sdk-python|tests?)$/.test(name));
  return names.flatMap((name) => filesIn(join(path, name)));
}
