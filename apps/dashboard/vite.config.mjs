import { fileURLToPath } from 'node:url';

export default {
  // A proxy may serve Ropeline under a path.
  base: './',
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
