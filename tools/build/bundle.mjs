// Bundles entry points with the workspace's libs, leaving npm packages to be imported.
// Usage: node tools/build/bundle.mjs OUTPUT_FOLDER ENTRY...
import { rmSync } from 'node:fs';
import { transformFile } from '@swc/core';
import { build } from 'esbuild';

const [outdir, ...entryPoints] = process.argv.slice(2);
if (!outdir) throw new Error('Name the output folder and the entry points.');

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints,
  outdir,
  entryNames: '[name]',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  keepNames: true,
  tsconfig: 'tsconfig.base.json',
  logLevel: 'warning',
  plugins: [
    {
      // Nest finds a constructor's dependencies by decorator metadata, which esbuild does not emit.
      name: 'swc',
      setup: (bundler) =>
        bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({ contents: (await transformFile(path)).code })),
    },
  ],
});
