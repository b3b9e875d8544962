import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Child, scratchFolder } from './child';

/** Builds a published lib as `npm run pack` does, and gives the path of its tarball. */
export async function packLib(name: string): Promise<string> {
  const folder = scratchFolder();
  await new Child(process.execPath, ['tools/build/package.mjs', `libs/${name}`, folder]).succeeded();
  return join(folder, (await npm(folder, 'pack', '--silent')).trim());
}

/** A new npm project outside the checkout, with these packages installed. */
export async function projectWith(...packages: string[]): Promise<string> {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
  return folder;
}

function npm(cwd: string, ...args: string[]): Promise<string> {
  return new Child('npm', args, { cwd }).succeeded();
}
