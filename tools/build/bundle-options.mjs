import { parseFile, parseSync, transform } from '@swc/core';

/**
 * Nest and TypeORM go by the names of classes, which esbuild may change. Its own `keepNames` also names every closure each time
 * that one is made, which took a twentieth of a write's time.
 * @param {import('@swc/core').Module} module
 */
function keepClassNames(module) {
  for (const item of module.body) {
    const node =
      item.type === 'ExportDeclaration'
        ? item.declaration
        : item.type === 'ExportDefaultDeclaration'
          ? item.decl
          : item;
    if ((node.type !== 'ClassDeclaration' && node.type !== 'ClassExpression') || !node.identifier) continue;
    const [naming] = parseSync(
      `class Named { static { Object.defineProperty(this, 'name', { value: '${node.identifier.value}' }); } }`,
    ).body;
    if (naming?.type === 'ClassDeclaration') node.body.unshift(...naming.body);
  }
  return module;
}

/** @param {string} path */
async function compile(path) {
  const module = await parseFile(path, { syntax: 'typescript', decorators: true, target: 'esnext' });
  return transform(keepClassNames(module), { filename: path });
}

/**
 * Nest finds a constructor's dependencies by decorator metadata, which esbuild does not emit.
 * @type {import('esbuild').Plugin}
 */
const swc = {
  name: 'swc',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
      compile(path).then(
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

  tsconfig: 'tsconfig.base.json',
  logLevel: 'warning',
  plugins: [swc],
});
