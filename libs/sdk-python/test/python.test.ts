import { readdirSync } from 'node:fs';
import { Child, describeWith, findProgram, OPERATOR_TOKEN, scratchFolder, useServer } from '@ropeline/testing';

const plans = {
  default_plan: 'paced',
  plans: {
    paced: { policies: { burst: { scope: 'workspace', limit: 40, window: 1 } } },
    monthly: { policies: { quota: { scope: 'workspace', limit: 1, window: 'month' } } },
  },
};

describeWith('python')('the Python SDK', () => {
  const running = useServer('embedded', { plans });
  const python = (args, env = {}) =>
    new Child(findProgram('python'), args, { cwd: 'libs/sdk-python', env: { ...process.env, ...env } }).succeeded();

  it('passes its pytest suite, against a server that misbehaves and against the real apps', async () => {
    const output = await python(['-m', 'pytest', '-q', '--color=no'], {
      ROPELINE_TEST_URL: running.server.url,
      ROPELINE_TEST_TOKEN: OPERATOR_TOKEN,
    });
    expect(output).toMatch(/\n\d+ passed in/);
  }, 240_000);

  it('builds a wheel with its types', async () => {
    const folder = scratchFolder();
    await python(['-m', 'hatchling', 'build', '--target', 'wheel', '--directory', folder]);
    const [wheel] = readdirSync(folder);
    expect(wheel).toMatch(/^ropeline-.*-py3-none-any.whl$/);
    expect(await python(['-m', 'zipfile', '--list', `${folder}/${wheel}`])).toMatch(
      /ropeline\/py.typed[^]*ropeline\/generated\/resources.py/,
    );
  });
});
