import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

/** The server sends these copies to browsers that take gzip. */
const compress = {
  name: 'compress',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const [name, { code, source }] of Object.entries(bundle))
        if (/\.(?:js|css)$/.test(name))
          this.emitFile({ type: 'asset', fileName: `${name}.gz`, source: gzipSync(code ?? source) });
    },
  },
};

export default {
  // A proxy may serve Ropeline under a path.
  base: './',
  // The server puts a new one in its place for each request.
  html: { cspNonce: 'CSP_NONCE' },
  plugins: [compress],
  resolve: { alias: { '@ropeline/sdk': fileURLToPath(new URL('../../libs/sdk/src/index.ts', import.meta.url)) } },
  build: {
    outDir: '../../dist/apps/dashboard',
    emptyOutDir: true,
    chunkSizeWarningLimit: 800,
    // React libraries' "use client" means nothing without server rendering.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  logLevel: 'warn',
};
