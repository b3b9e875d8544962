import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { context } from 'esbuild';
import { BUNDLE_OPTIONS } from '../build/bundle-options.mjs';

/** After this, a server that is still finishing its requests, or is stuck in a loop, is killed. */
const GRACE_MS = 5_000;

/**
 * Starts `ropeline serve` anew after each build that succeeds. Gives the function that ends it all.
 * @param {string} outdir
 * @param {NodeJS.ProcessEnv} env
 */
export async function watchServer(outdir, env) {
  /** @type {(() => Promise<void>) | undefined} */
  let stop;

  /** @type {import('esbuild').Plugin} */
  const restart = {
    name: 'restart',
    // esbuild waits for this before it builds again, so restarts never overlap.
    setup: (bundler) =>
      bundler.onEnd(async ({ errors }) => {
        if (errors.length > 0) return;
        // The old process holds the port and the data folder's lock until it ends.
        await stop?.();
        stop = serve(`${outdir}/main.mjs`, env);
      }),
  };
  const watcher = await context({
    ...BUNDLE_OPTIONS,
    entryPoints: ['apps/cli/src/main.ts'],
    outdir,
    plugins: [...BUNDLE_OPTIONS.plugins, restart],
  });
  await watcher.watch();

  return async () => {
    await watcher.dispose();
    await stop?.();
  };
}

/**
 * @param {string} main
 * @param {NodeJS.ProcessEnv} env
 */
function serve(main, env) {
  const server = spawn(process.execPath, [main, 'serve'], { env, stdio: 'inherit' });
  const exited = once(server, 'exit');
  server.on('exit', (code) => {
    if (code) console.error('The server failed. It starts again on the next change.');
  });

  return async () => {
    server.kill();
    const deadline = setTimeout(() => server.kill('SIGKILL'), GRACE_MS);
    await exited;
    clearTimeout(deadline);
  };
}
