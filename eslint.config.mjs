import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** A lib may import only those after it. */
const LAYERS = [
  'personal-data',
  'transfer',
  'batches',
  'mail',
  'platform',
  'auth',
  'plans',
  'idempotency',
  'usage',
  'events',
  'jobs',
  'database',
  'fields',
  'errors',
  'manifest',
  'throttler',
];
const tagsOf = (libs) => [...libs, 'testing'].map((lib) => `lib:${lib}`);

const BOUNDARIES = {
  depConstraints: [
    { sourceTag: 'cli', onlyDependOnLibsWithTags: tagsOf([...LAYERS, 'sdk']) },
    { sourceTag: 'tools', onlyDependOnLibsWithTags: tagsOf([...LAYERS, 'sdk']) },
    { sourceTag: 'app', onlyDependOnLibsWithTags: tagsOf(LAYERS) },
    ...LAYERS.map((lib, index) => ({
      sourceTag: `lib:${lib}`,
      onlyDependOnLibsWithTags: tagsOf(LAYERS.slice(index + 1)),
    })),
    { sourceTag: 'dashboard', onlyDependOnLibsWithTags: tagsOf(['sdk', 'manifest']) },
    { sourceTag: 'lib:sdk-python', onlyDependOnLibsWithTags: tagsOf([]) },
    { sourceTag: 'lib:sdk', onlyDependOnLibsWithTags: tagsOf([]) },
    { sourceTag: 'lib:testing', onlyDependOnLibsWithTags: [] },
  ],
};

/** Only what runs apps may import them: the command, the tools that describe them, and the benchmarks' servers. */
const APPS = ['apps', ...readdirSync(new URL('apps', import.meta.url))].map((name) => `@ropeline/${name}`);
const CLI_BOUNDARIES = { ...BOUNDARIES, allow: APPS };

export default defineConfig(
  { ignores: ['dist', '.nx', '.python', '.ropeline', '**/generated'] },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    plugins: { '@nx': nx },
    languageOptions: { parserOptions: { project: 'tsconfig.json' } },
    rules: {
      '@nx/enforce-module-boundaries': ['error', BOUNDARIES],
      // The type checker does this.
      'no-undef': 'off',
      // With noUncheckedIndexedAccess, `!` marks an index that is known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Entities and Nest's options are classes only to carry decorators and types.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true, allowNullish: true }],
      '@typescript-eslint/use-unknown-in-catch-callback-variable': 'off',
    },
  },
  {
    files: ['apps/cli/**', 'tools/{codegen,migration,bench/servers}/**'],
    rules: { '@nx/enforce-module-boundaries': ['error', CLI_BOUNDARIES] },
  },
  {
    files: ['apps/*/src/**', 'libs/*/src/**'],
    rules: { 'no-restricted-imports': ['error', { name: '@ropeline/testing', message: 'Only tests and tools may.' }] },
  },
  {
    files: ['**/test/**', '*.mjs', 'apps/*/*.mjs'],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { '@typescript-eslint/no-explicit-any': 'off' },
  },
);
