/** `npm run generate [-- --check]`: writes all that is derived from the apps. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { readDocument } from './api-model';
import { type PathsByApp, withLocations, withServices } from './deployment';
import { withErrorTables } from './errors-page';
import { appsSource, migrationFolders, migrationsSource } from './projects';
import { pythonErrors } from './python-errors';
import { pythonSdk } from './python-sdk';
import { typescriptResources } from './typescript-sdk';
import { writeFile, writeGenerated } from './write-file';

function node(...args: string[]): string {
  const { status, stdout } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return status === 0 ? stdout : process.exit(1);
}

function askApps(question: 'manifest' | 'routes'): string {
  node('tools/build/bundle.mjs', 'dist/tools/describe-apps', 'tools/codegen/describe-apps.ts');
  return node('dist/tools/describe-apps/describe-apps.mjs', question);
}

function rewrite(file: string, change: (text: string) => string): Promise<void> {
  return writeFile(file, change(readFileSync(file, 'utf8')));
}

await writeGenerated('apps/cli/src/generated/apps.ts', appsSource());
for (const folder of migrationFolders()) await writeGenerated(`${folder}/index.ts`, migrationsSource(folder));
await writeGenerated(
  'libs/manifest/src/generated/manifest.ts',
  `export const MANIFEST = ${askApps('manifest').trim()} as const;`,
);

const { paths, document: described } = JSON.parse(askApps('routes')) as { paths: PathsByApp; document: object };
const json = JSON.stringify(described);
const document = readDocument(json);
const types = await openapiTypescript(JSON.stringify(document), { defaultNonNullable: false });
const python = pythonSdk(document);

await writeFile('libs/platform/src/openapi/generated/openapi.json', json);
await writeGenerated('libs/sdk/src/generated/schema.ts', astToString(types));
await writeGenerated('libs/sdk/src/generated/resources.ts', typescriptResources(document));
await writeGenerated('libs/sdk-python/src/ropeline/generated/types.py', python.types);
await writeGenerated('libs/sdk-python/src/ropeline/generated/resources.py', python.resources);
await writeGenerated('libs/sdk-python/src/ropeline/generated/errors.py', pythonErrors(document));
await rewrite('docs/errors.md', withErrorTables);
await rewrite('docker-compose.yml', (text) => withServices(text, Object.keys(paths)));
await rewrite('deploy/gateway.conf.template', (text) => withLocations(text, paths));
