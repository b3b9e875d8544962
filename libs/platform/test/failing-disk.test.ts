import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeMode, eventually, Installation, NO_LIMITS, scratchFolder } from '@ropeline/testing';

let installation;
afterEach(() => installation?.destroy());

/** The settings that make a server run this code first. */
function preloading(code) {
  const file = join(scratchFolder(), 'preload.cjs');
  writeFileSync(file, code);
  return { NODE_OPTIONS: `--require "${file}"` };
}

/** Gives the ids of the leads that were acknowledged, and the status that ended it, if there was a reply. */
async function writeUntilRefused(api) {
  const ids = [];
  for (;;) {
    const lead = { name: 'Ada', metadata: { noise: randomBytes(6_000).toString('hex') } };
    const reply = await api.post('/v1/leads', lead).catch(() => undefined);
    if (reply?.status !== 201) return { ids, status: reply?.status };
    ids.push(reply.body.data.id);
  }
}

async function expectStored(api, ids) {
  expect((await api.all('/v1/leads')).map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
}

it('exits with the cause when a flush or a write fails, and keeps what it acknowledged', async () => {
  installation = await Installation.create('embedded', { plans: NO_LIMITS });
  const triggers = scratchFolder();
  const env = preloading(`
    const fs = require('node:fs');
    for (const [call, code] of [['fsyncSync', 'EIO'], ['writeSync', 'ENOSPC']]) {
      const real = fs[call];
      fs[call] = (descriptor, ...rest) => {
        if (descriptor > 2 && fs.existsSync(${JSON.stringify(triggers)} + '/' + call))
          throw Object.assign(new Error(code + ': from ' + call), { code });
        return real(descriptor, ...rest);
      };
    }`);
  let server = await installation.serve([], env);
  const api = await server.workspace();
  for (const [call, cause] of [
    ['fsyncSync', /cannot go on: EIO: from fsyncSync/],
    ['writeSync', /cannot go on: could not write to log file.*No space left/],
  ] as const) {
    const { body } = await api.at(server).post('/v1/leads', { name: 'Ada' }).expect(201);
    writeFileSync(join(triggers, call), '');
    expect((await writeUntilRefused(api.at(server))).ids).toEqual([]);
    expect(await server.process.exited).toBe(1);
    expect(server.process.stderr).toMatch(cause);

    rmSync(join(triggers, call));
    server = await installation.serve([], env);
    await expectStored(api.at(server), [body.data.id]);
  }
});

describeMode('postgres')('on PostgreSQL', () => {
  it('starts where no addon can be loaded', async () => {
    installation = await Installation.create('postgres');
    const server = await installation.serve(
      [],
      preloading(`process.dlopen = () => { throw new Error('No addons'); };`),
    );
    await server.anonymous.get('/ready').expect(200);
  });
});

const disk = scratchFolder();
const mount = (size) => spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${size}`, 'tmpfs', disk]).status === 0;
const unmount = () => spawnSync('umount', ['--lazy', disk]);
const canMount = mount('1m') && unmount().status === 0;

(canMount ? describe : describe.skip)('a full disk (needs the right to mount a tmpfs)', () => {
  const folder = join(disk, 'data');
  const filler = join(disk, 'filler');
  const fill = (leaving = 0) => {
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(filler, Buffer.alloc(bavail * bsize - leaving));
  };
  afterEach(unmount);

  it('answers 503 and says why, recovers when there is room, stops on SIGTERM, and loses nothing', async () => {
    mount('64m');
    installation = await Installation.create('embedded', { plans: NO_LIMITS });
    cpSync(installation.env.ROPELINE_DATA_DIR, folder, { recursive: true });
    installation.env.ROPELINE_DATA_DIR = folder;
    const server = await installation.serve();
    const api = await server.workspace();

    fill(300_000);
    const { ids, status } = await writeUntilRefused(api);
    expect([ids.length > 0, status]).toEqual([true, 503]);
    await eventually(() => expect(server.process.stderr).toContain('No space left'));
    await server.anonymous.get('/health').expect(200);

    rmSync(filler);
    ids.push((await api.post('/v1/leads', { name: 'Grace' }).expect(201)).body.data.id);
    fill();
    expect(await server.process.stop()).not.toBeNull();

    rmSync(filler);
    fill();
    const refused = installation.launch();
    expect(await refused.exited).toBe(1);
    expect(refused.stderr).toMatch(/^ROPELINE_DATA_DIR: .*No space left on device$/m);

    rmSync(filler);
    const log = join(disk, 'log');
    const redirect = `const fs = require('node:fs'); fs.closeSync(2); fs.openSync(${JSON.stringify(log)}, 'a');`;
    const logging = await installation.serve([], preloading(redirect));
    await expectStored(api.at(logging), ids);

    // Now the log has no room either.
    await eventually(() => expect(readFileSync(log, 'utf8')).toContain('Listening'));
    fill();
    expect(() => appendFileSync(log, Buffer.alloc(2 ** 20))).toThrow('ENOSPC');
    expect((await writeUntilRefused(api.at(logging))).status).toBe(503);
    expect(await logging.process.stop()).not.toBeNull();
  });

  it('stops a first start with the cause, and leaves nothing half-made', async () => {
    mount('2m');
    installation = await Installation.create('embedded', { env: { ROPELINE_DATA_DIR: folder } });
    const refused = installation.launch();
    expect(await refused.exited).toBe(1);
    expect(refused.stderr).toMatch(/^ROPELINE_DATA_DIR: .*No space left on device$/m);
    expect(readdirSync(folder)).toEqual(['lock']);
  });
});
