import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { dataOf, eventually, NO_LIMITS, ropeline, scratchFolder, useServer } from '@ropeline/testing';

describe('ropeline import and export', () => {
  const running = useServer('embedded', { plans: NO_LIMITS });
  let api, folder, file;
  const run = (...args) => ropeline(args, { ROPELINE_API_KEY: api.secret, ROPELINE_BASE_URL: api.url });

  beforeEach(async () => {
    api = await running.server.workspace();
    folder = scratchFolder();
    file = join(folder, 'in.csv');
    writeFileSync(file, 'Courriel;City\nada@example.com;Paris\n');
  });

  it('imports leads with a summary, and exports them', async () => {
    expect(await run('import', file, '--map', 'Courriel=email', '--dry-run').succeeded()).toMatch(
      /2 +created +ada@example.com +new\n\n.*1 created.*dry run/,
    );
    expect(await run('import', file, '--map', 'Courriel=email').succeeded()).toMatch(
      /Courriel +email\nCity +metadata.city\n\n1 row: 1 created, 0 updated/,
    );
    await run('export', join(folder, 'out.csv')).succeeded();
    expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toContain('ada@example.com');
    expect(readdirSync(folder)).toEqual(['in.csv', 'out.csv']);
    expect(await run('export', '--status', 'lost').succeeded()).not.toContain('ada@');
  });

  it("does the same for a waitlist's subscribers", async () => {
    const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Launch' }));
    expect(
      JSON.parse(await run('import', file, '--waitlist', key, '--map', 'Courriel=email', '--json').succeeded()),
    ).toMatchObject({ created: 1 });
    expect(await run('export', '--waitlist', key).succeeded()).toMatch(/ada@example.com,,,waiting,1,50/);
  });

  it("maps statuses, lists imports, and saves one's failed rows", async () => {
    writeFileSync(file, 'email,status\nada@example.com,Hot\nnope,\n');
    const command = run('import', file, '--map-status', 'Hot=qualified', '--existing', 'fill');
    const [, id] = await command.printed(/Hot +qualified +1\n[^]*failed-rows (\w+)/);
    expect(await run('imports', 'list').succeeded()).toMatch(new RegExp(`${id} .* leads +completed +2 of 2`));
    expect(await run('imports', 'failed-rows', id).succeeded()).toMatch(/Row 3: email.*,nope,/);
  });

  // `script` gives the command a terminal, and only Linux's takes its input from a pipe.
  (process.platform === 'linux' ? it : it.skip)('asks for an encoding at a terminal, and elsewhere fails', async () => {
    writeFileSync(file, 'name\n\xa3ukasz\n', 'latin1');
    await expect(run('import', file).succeeded()).rejects.toThrow(/Line 2 is not valid UTF-8/);

    const terminal = spawn(
      'script',
      ['-qec', `${process.execPath} dist/apps/cli/main.mjs import ${file}`, '/dev/null'],
      {
        env: { ...process.env, ROPELINE_API_KEY: api.secret, ROPELINE_BASE_URL: api.url },
      },
    );
    let shown = '';
    terminal.stdout.setEncoding('utf8').on('data', (text) => (shown += text));
    await eventually(() =>
      expect(shown).toMatch(/1 +windows-1252 +£ukasz\s+2 +windows-1250 +Łukasz[^]*Which reads right/),
    );
    terminal.stdin.write('2\n');
    expect(await once(terminal, 'exit')).toEqual([0, null]);
    expect(await api.all('/v1/leads')).toMatchObject([{ name: 'Łukasz' }]);
  });

  it('fails with the cause of an import that fails after its reply has begun', async () => {
    const failure = { success: false, status_code: 404, code: 'NOT_FOUND', message: 'There is no such waitlist.' };
    const server = createServer((request, response) =>
      request.resume().on('end', () => response.end(` \n${JSON.stringify(failure)}`)),
    );
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    const command = run('import', file, '--url', `http://127.0.0.1:${server.address().port}`);
    expect([await command.exited, command.stderr]).toEqual([1, 'There is no such waitlist. (NOT_FOUND)\n']);
    server.close();
  });

  it('fails with the cause where a row, the file or the key is at fault', async () => {
    await expect(run('import', file, '--map', 'Courriel=ignore').succeeded()).rejects.toThrow(/No column is named/);
    await expect(run('import', file, '--map', 'City=email').succeeded()).rejects.toThrow(
      /Row 2: email: Must be an email[^]*1 failed/,
    );
    await expect(run('import', join(folder, 'absent.csv')).succeeded()).rejects.toThrow(/failed:\nENOENT/);
    await expect(run('export', join(folder, 'no', 'out.csv')).succeeded()).rejects.toThrow(/failed:\nENOENT/);
    await expect(ropeline(['export']).succeeded()).rejects.toThrow(/ROPELINE_API_KEY/);
  });
});
