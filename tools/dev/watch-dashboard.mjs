import { randomUUID } from 'node:crypto';
import { copyFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

/**
 * Builds the dashboard on each change, for the real server to serve: so it has the port, the cookies and the content
 * policy that it has in production. Resolves when the first build has ended.
 * @param {string} outDir
 */
export async function watchDashboard(outDir) {
  let buildId = '';

  /** @type {import('vite').Plugin} */
  const reload = {
    name: 'reload',
    transformIndexHtml() {
      buildId = randomUUID();
      return [{ tag: 'script', attrs: { type: 'module', src: `/assets/reload.mjs?${buildId}` } }];
    },
    // Last, so that no page reloads into a build that is half written.
    writeBundle() {
      copyFileSync('tools/dev/reload.mjs', `${outDir}/assets/reload.mjs`);
      writeFileSync(`${outDir}/assets/build-id.txt`, buildId);
    },
  };
  const watcher = /** @type {import('vite').Rolldown.RolldownWatcher} */ (
    await build({
      root: 'apps/dashboard',
      configLoader: 'native',
      plugins: [reload],
      build: { outDir: resolve(outDir), watch: {}, minify: false, sourcemap: true, chunkSizeWarningLimit: Infinity },
    })
  );
  await new Promise((ended) => {
    watcher.on('event', ({ code }) => {
      if (code === 'END' || code === 'ERROR') ended(undefined);
    });
  });
}
