// Builds a lib that is published alone into a folder that `npm pack` takes.
// Usage: node tools/build/package.mjs PROJECT_FOLDER [OUTPUT_FOLDER]
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const [project, output = `dist/${project}`] = process.argv.slice(2);

rmSync(output, { recursive: true, force: true });
const tsc = [
  'node_modules/typescript/bin/tsc',
  '--project',
  `${project}/tsconfig.build.json`,
  '--outDir',
  `${output}/lib`,
];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });
for (const file of ['package.json', 'README.md']) copyFileSync(`${project}/${file}`, `${output}/${file}`);
copyFileSync('LICENSE', `${output}/LICENSE`);

if (readFileSync(`${project}/package.json`, 'utf8').includes('index.mjs')) {
  const outfile = `${output}/lib/index.mjs`;
  await build({ entryPoints: [`${project}/src/index.ts`], outfile, bundle: true, format: 'esm', target: 'es2022' });
  writeFileSync(`${output}/lib/index.d.mts`, "export * from './index.js';\n");
}
