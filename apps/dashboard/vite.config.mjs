import { fileURLToPath } from 'node:url';

const API = 'http://127.0.0.1:3000';

export default {
  resolve: { alias: { '@ropeline/sdk': fileURLToPath(new URL('../../libs/sdk/src/index.ts', import.meta.url)) } },
  build: { outDir: '../../dist/apps/dashboard', emptyOutDir: true, chunkSizeWarningLimit: 800 },
  server: { proxy: { '/v1': API, '/session': API } },
  logLevel: 'warn',
};
