import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Child } from './child';

const CREATE_CLUSTER = `const { PGlite } = await import('@electric-sql/pglite'); await (await PGlite.create(process.argv[1])).close();`;

/** Gives the folder of an empty embedded database. Making one takes seconds, so it is kept for every later Jest run. */
export async function embeddedTemplate(): Promise<string> {
  const { version } = JSON.parse(readFileSync('node_modules/@electric-sql/pglite/package.json', 'utf8')) as {
    version: string;
  };
  const template = resolve(`dist/test/pglite-${version}`);
  if (existsSync(template)) return template;

  mkdirSync(dirname(template), { recursive: true });
  const draft = mkdtempSync(`${template}-`);
  await new Child(process.execPath, ['--input-type=module', '-e', CREATE_CLUSTER, draft]).succeeded();
  try {
    renameSync(draft, template);
  } catch (error) {
    // Another project's run may have been first.
    if (!existsSync(template)) throw error;
    rmSync(draft, { recursive: true });
  }
  return template;
}
