import { transformFile } from '@swc/core';

/**
 * Nest finds a constructor's dependencies by decorator metadata, which esbuild does not emit.
 * @type {import('esbuild').Plugin}
 */
const swc = {
  name: 'swc',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
      transformFile(path).then(
        ({ code }) => ({ contents: code }),
        // esbuild would stop watching a file that failed to load.
        (/** @type {Error} */ error) => ({ errors: [{ text: error.message }], watchFiles: [path] }),
      ),
    ),
};

/** Bundles with the workspace's libs, leaving npm packages to be imported. */
export const BUNDLE_OPTIONS = /** @satisfies {import('esbuild').BuildOptions} */ ({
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
  plugins: [swc],
});
