import { parseFile, parseSync, transform } from '@swc/core';

/** @import * as Swc from '@swc/core' */

/**
 * Nest and TypeORM go by the names of classes, which esbuild may change. Its own `keepNames` also names every closure each time
 * that one is made, which took a twentieth of a write's time.
 * @param {unknown} tree Any part of a syntax tree.
 */
function keepClassNames(tree) {
  if (typeof tree !== 'object' || tree === null) return;
  for (const part of Object.values(tree)) keepClassNames(part);

  const node = /** @type {Swc.Declaration | Swc.Expression | Swc.VariableDeclarator} */ (tree);
  if (node.type === 'ClassDeclaration' || node.type === 'ClassExpression') {
    if (node.identifier) nameClass(node, node.identifier.value);
  } else if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier') {
    if (node.init?.type === 'ClassExpression' && !node.init.identifier) nameClass(node.init, node.id.value);
  }
}

/**
 * @param {Swc.Class} node
 * @param {string} name
 */
function nameClass(node, name) {
  const [naming] = parseSync(
    `class Named { static { Object.defineProperty(this, 'name', { value: '${name}' }); } }`,
  ).body;
  if (naming?.type === 'ClassDeclaration') node.body.unshift(...naming.body);
}

/** @param {string} path */
async function compile(path) {
  const module = await parseFile(path, { syntax: 'typescript', decorators: true, target: 'esnext' });
  keepClassNames(module);
  return transform(module, { filename: path });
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
