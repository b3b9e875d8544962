import { readFileSync } from 'node:fs';
import { Child, findProgram, scratchFolder } from '@ropeline/testing';

const env = { ...process.env, NX_WORKSPACE_DATA_DIRECTORY: scratchFolder(), FORCE_COLOR: '0' };

async function nxShow(...args) {
  return JSON.parse(await new Child('node_modules/.bin/nx', ['show', ...args, '--json'], { env }).succeeded());
}

/** What Nx hashes to decide whether a task must run again. */
const inputsOf = (task) => nxShow('target', 'inputs', task);

it('has a test task for every project that has tests', async () => {
  const { files } = await inputsOf('tools:test');
  const folders = files.flatMap((file) => /^(?:(?:apps|libs)\/[^/]+|tools)(?=\/.*\.test\.ts$)/.exec(file) ?? []);
  const names = new Set(folders.map((folder) => JSON.parse(readFileSync(`${folder}/project.json`, 'utf8')).name));
  expect(names).toContain('leads');
  expect(await nxShow('projects', '--with-target=test')).toEqual(expect.arrayContaining([...names]));
});

it("reruns the limiter's tests for the limiter and the test helpers, and for no other project", async () => {
  const { files, depOutputs = [] } = await inputsOf('throttler:test');
  const projects = new Set(files.flatMap((file) => /^(?:apps|libs)\/[^/]+/.exec(file) ?? []));
  expect(projects).toEqual(new Set(['libs/testing', 'libs/throttler']));
  expect(files).toContain('libs/throttler/README.md');
  expect(depOutputs).toEqual([]);
});

it("reruns a lib's tests for all that the built command is made of, and not for another project's tests", async () => {
  const { files } = await inputsOf('usage:test');
  expect(files).toEqual(
    expect.arrayContaining([
      'apps/cli/src/main.ts',
      'apps/dashboard/index.html',
      'apps/leads/src/index.ts',
      'libs/throttler/src/index.ts',
      'libs/platform/src/openapi/generated/openapi.json',
      'examples/plans/monitor-only.yaml',
      'docker-compose.yml',
      'tools/build/bundle.mjs',
    ]),
  );
  expect(files.filter((file) => /^(?:docs|apps\/leads\/test)\//.test(file))).toEqual([]);
});

it("reruns the docs' tests for the docs", async () => {
  expect((await inputsOf('tools:test')).files).toEqual(expect.arrayContaining(['README.md', 'docs/errors.md']));
});

it('reruns tests when a program that they need comes or goes', async () => {
  const [{ runtime }] = JSON.parse(readFileSync('nx.json', 'utf8')).namedInputs.programs;
  expect((await inputsOf('leads:test')).runtime).toContain(runtime);
  const printed = await new Child('sh', ['-c', runtime]).succeeded();
  expect(printed).toContain(`redis-server ${findProgram('redis-server') ?? 'is missing'}`);
});
