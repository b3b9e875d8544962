import { readFileSync } from 'node:fs';

const readJson = (file) => JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));
const { paths } = readJson('tsconfig.base.json').compilerOptions;
const { jsc } = readJson('.swcrc');

export default {
  roots: ['apps', 'libs', 'tools'],
  testMatch: ['**/test/**/*.test.ts'],
  testTimeout: 120_000,
  // Suites spend much of their time waiting for servers and windows, so Nx also runs two projects at once.
  maxWorkers: '100%',
  testSequencer: './tools/test-order.mjs',
  globalSetup: './libs/testing/src/global-setup.ts',
  globalTeardown: './libs/testing/src/global-teardown.ts',
  setupFilesAfterEnv: ['./libs/testing/src/after-each-file.ts'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
  // Nest 12 is ESM only and @nestjs/throttler is CommonJS, which Jest can mix only by turning the ESM into CommonJS.
  transform: { '\\.[cm]?[jt]s$': ['@swc/jest', { swcrc: false, jsc: { ...jsc, target: 'es2022' } }] },
  transformIgnorePatterns: [
    '/node_modules/(?!.*(?:@nestjs|@electric-sql|path-to-regexp|cookie|uuid|iconv-lite|content-disposition|request-filtering-agent)/)',
  ],
};
