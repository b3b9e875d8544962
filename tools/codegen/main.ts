/** Writes all that is derived from the apps. With `--check` it writes nothing, and fails if any of it is stale. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { format, resolveConfig } from 'prettier';
import { readDocument } from './api-model';
import { withErrorTable } from './errors-page';
import { pythonSdk } from './python-sdk';
import { typescriptResources } from './typescript-sdk';

const NOTICE = 'Generated from the OpenAPI document by `npm run generate`. Do not edit.';

const json = execFileSync(process.execPath, ['dist/tools/codegen/print-openapi.mjs'], {
  encoding: 'utf8',
  maxBuffer: Infinity,
});
const document = readDocument(json);
const types = astToString(await openapiTypescript(JSON.stringify(document), { defaultNonNullable: false }));
const python = pythonSdk(document);

const files = {
  'libs/platform/src/openapi/generated/openapi.json': json,
  'libs/sdk/src/generated/schema.ts': `// ${NOTICE}\n\n${types}`,
  'libs/sdk/src/generated/resources.ts': `// ${NOTICE}\n\n${typescriptResources(document)}`,
  'libs/sdk-python/src/ropeline/generated/types.py': `# ${NOTICE}\n${python.types}`,
  'libs/sdk-python/src/ropeline/generated/resources.py': `# ${NOTICE}\n${python.resources}`,
  'docs/errors.md': withErrorTable(readFileSync('docs/errors.md', 'utf8')),
};

for (const [filepath, source] of Object.entries(files)) {
  const content = filepath.endsWith('.py')
    ? source
    : await format(source, { ...(await resolveConfig(filepath)), filepath });
  if (existsSync(filepath) && readFileSync(filepath, 'utf8') === content) continue;
  if (process.argv.includes('--check')) {
    console.error(`${filepath} is stale: run \`npm run generate\`.`);
    process.exitCode = 1;
  } else {
    writeFileSync(filepath, content);
    console.log(`Wrote ${filepath}`);
  }
}
