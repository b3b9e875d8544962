import { transformFile } from '@swc/core';

const TOP_LEVEL_CLASS = /(?<=^(?:export )?class )\w+/gm;

/**
 * Nest and TypeORM go by the names of classes, which esbuild may change. Its own `keepNames` also names every closure each time
 * that one is made, which took a twentieth of a write's time.
 * @param {string} code
 */
function keepClassNames(code) {
  const names = code.match(TOP_LEVEL_CLASS) ?? [];
  return code + names.map((name) => `\nObject.defineProperty(${name}, 'name', { value: '${name}' });`).join('');
}

/**
 * Nest finds a constructor's dependencies by decorator metadata, which esbuild does not emit.
 * @type {import('esbuild').Plugin}
 */
const swc = {
  name: 'swc',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
      transformFile(path).then(
        ({ code }) => ({ contents: keepClassNames(code) }),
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
  
  tsconfig: 'tsconfig.base.json',
  logLevel: 'warning',
  plugins: [swc],
});
