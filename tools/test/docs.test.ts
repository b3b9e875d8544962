import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { readCatalogue } from '@ropeline/plans';
import {
  Child,
  dataOf,
  describeWith,
  findProgram,
  OPERATOR_TOKEN,
  packLib,
  projectWith,
  scratchFolder,
  useServer,
} from '@ropeline/testing';
import { transformSync } from 'esbuild';
import { parse } from 'yaml';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  'libs/throttler/README.md',
  'libs/sdk/README.md',
  'libs/sdk-python/README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** Makes a failed request fail the script, and runs the command without a trip through npm. */
const SHELL_PRELUDE = `set -eu
curl() { command curl --silent --show-error --fail-with-body "$@"; }
npx() { shift; "${process.execPath}" "${resolve('dist/apps/cli/main.mjs')}" "$@"; }
`;

function examples(language) {
  return PAGES.flatMap((page) => {
    const blocks = [...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))];
    return blocks.length > 0 ? [[page, blocks.map(([, code]) => code).join('\n')]] : [];
  });
}

it("Compose passes on each of the docs' settings, but for the address and the stores, which it decides", () => {
  const [table] = /^## Settings[^]*?^#/m.exec(readFileSync('docs/deployment.md', 'utf8'));
  const settings = table.match(/^\|.*?\|/gm).flatMap((cell) => cell.match(/[A-Z_]{4,}/g) ?? []);
  const { environment } = parse(readFileSync('docker-compose.yml', 'utf8'))['x-app'];
  expect(settings.filter((name) => !(name in environment))).toEqual([
    ...['HOST', 'PORT', 'REDIS_CLUSTER', 'REDIS_SENTINELS', 'REDIS_SENTINEL_PASSWORD'],
    ...['ROPELINE_DATA_DIR', 'STRIPE_API_URL'],
  ]);
});

/** In an SDK's page each block is a program, and a `text` block after it is what it prints. */
function programs(page, language) {
  const pattern = new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`\n(?:\n\`\`\`text\n([^]*?)^\`\`\`)?`, 'gm');
  const text = readFileSync(page, 'utf8');
  return Array.from(text.matchAll(pattern), ({ 1: code, 2: stdout = expect.any(String), index }) => ({
    heading: [...text.slice(0, index).matchAll(/^### (.*)/gm)].at(-1)?.[1] ?? 'The first example',
    code,
    stdout,
  }));
}

function saved(folder, extension, programs) {
  return programs.map(({ code }, index) => {
    writeFileSync(join(folder, `program${index}.${extension}`), code);
    return `program${index}.${extension}`;
  });
}

describe("the docs' examples", () => {
  const running = useServer('embedded', { env: { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1' } });

  async function run(program, args, cwd = scratchFolder()) {
    const api = await running.server.workspace();
    const env = {
      PATH: process.env.PATH,
      PYTHONPATH: resolve('libs/sdk-python/src'),
      ROPELINE_BASE_URL: running.server.url,
      ROPELINE_ADMIN_TOKEN: OPERATOR_TOKEN,
      ROPELINE_API_KEY: api.secret,
      KEY_ID: api.keyId,
      WAITLIST: (await dataOf(api.post('/v1/waitlists', { name: 'Docs', form_enabled: true }))).key,
    };
    return promisify(execFile)(program, args, { cwd, env });
  }

  it.each(examples('sh'))('run in a shell: %s', async (_page, code) => {
    expect((await run('bash', ['-c', SHELL_PRELUDE + code])).stdout).not.toMatch(/"(?:success":false|error":)/);
  });

  describe('with the SDK installed', () => {
    let project;
    beforeAll(async () => {
      project = await projectWith(await packLib('sdk'));
    });

    it.each(examples('js'))('run in Node: %s', async (_page, code) => {
      expect((await run(process.execPath, ['--input-type=module', '--eval', code], project)).stderr).toBe('');
    });

    const inTypeScript = programs('libs/sdk/README.md', 'ts');

    it.each(inTypeScript)('run in TypeScript: $heading', async ({ code, stdout }) => {
      const args = ['--input-type=module', '--eval', transformSync(code, { loader: 'ts' }).code];
      expect(await run(process.execPath, args, project)).toEqual({ stdout, stderr: '' });
    });

    it('pass strict tsc', async () => {
      const strict = ['--strict', '--noUncheckedIndexedAccess', '--noEmit', '--skipLibCheck', '--module', 'nodenext'];
      const types = ['--types', 'node', '--typeRoots', resolve('node_modules/@types')];
      const args = [
        resolve('node_modules/typescript/bin/tsc'),
        ...strict,
        ...types,
        ...saved(project, 'mts', inTypeScript),
      ];
      expect(await new Child(process.execPath, args, { cwd: project }).succeeded()).toBe('');
    });
  });

  describeWith('python')('with Python', () => {
    const inPython = PAGES.flatMap((page) => programs(page, 'python'));

    it.each(inPython)('run: $heading', async ({ code, stdout }) => {
      expect(await run(findProgram('python'), ['-c', code])).toEqual({ stdout, stderr: '' });
    });

    it('pass strict mypy', async () => {
      const [cwd, env] = [scratchFolder(), { MYPYPATH: resolve('libs/sdk-python/src') }];
      const args = ['-m', 'mypy', '--strict', ...saved(cwd, 'py', inPython)];
      expect(await new Child(findProgram('python'), args, { cwd, env }).succeeded()).toMatch(/^Success/);
    });
  });

  it.each(examples('yaml'))('are valid plan catalogues: %s', (_page, code) => {
    const file = join(scratchFolder(), 'plans.yaml');
    writeFileSync(file, code);
    expect(() => readCatalogue(file)).not.toThrow();
  });
});

it.each(PAGES)('%s links only to files and headings that exist', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target)) return true;
    return (
      anchor &&
      !new RegExp(`^#+ ${anchor.replaceAll('-', '[ -]')}$`, 'im').test(readFileSync(target, 'utf8').replaceAll("'", ''))
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
