import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { pascalCase } from '@ropeline/fields';

/** It serves what no other app does, and its scopes come last. */
export const DEFAULT_APP = 'accounts';

/** The list of the projects that have the tag `app`, for the `ropeline` command. */
export function appsSource(): string {
  const tagsOf = (file: string) =>
    (existsSync(file) && (JSON.parse(readFileSync(file, 'utf8')) as { tags?: string[] }).tags) || [];
  const others = readdirSync('apps').filter(
    (name) => name !== DEFAULT_APP && tagsOf(`apps/${name}/project.json`).includes('app'),
  );
  const released = (name: string) => Number(['leads', 'subscribers'].includes(name));
  const names = [...others.sort((a, b) => released(b) - released(a) || a.localeCompare(b, 'en')), DEFAULT_APP];
  const exportOf = (name: string) => `${name[0]}${pascalCase(name).slice(1)}App`;
  const imports = names.map((name) => `import { ${exportOf(name)} } from '@ropeline/${name}';`);
  return `${imports.join('\n')}\n\nexport const APPS = [${names.map(exportOf).join()}];`;
}

export function migrationFolders(): string[] {
  return ['apps', 'libs']
    .flatMap((parent) => readdirSync(parent).map((name) => `${parent}/${name}/src/migrations`))
    .filter((folder) => existsSync(folder));
}

/** The list of a folder's migrations, since a bundle cannot look for them when it runs. */
export function migrationsSource(folder: string): string {
  const files = readdirSync(folder)
    .filter((file) => file !== 'index.ts' && file.endsWith('.ts'))
    .sort();
  const names = files.map((file) => {
    const name = /^export class (\w+)/m.exec(readFileSync(`${folder}/${file}`, 'utf8'))?.[1];
    if (!name) throw new Error(`${folder}/${file} exports no class.`);
    return name;
  });
  const imports = files.map((file, index) => `import { ${names[index]} } from './${file.slice(0, -'.ts'.length)}';`);
  return `${imports.join('\n')}\n\nexport const MIGRATIONS = [${names.join()}];`;
}
