// Usage: node tools/build/bundle.mjs OUTPUT_FOLDER ENTRY...
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { BUNDLE_OPTIONS } from './bundle-options.mjs';

const [outdir, ...entryPoints] = process.argv.slice(2);
if (!outdir) throw new Error('Name the output folder and the entry points.');

rmSync(outdir, { recursive: true, force: true });
await build({ ...BUNDLE_OPTIONS, entryPoints, outdir });
