import { createDatabase, describeWith, eventually } from '@ropeline/testing';
import { openDatabase } from '../src';
import { cuttableProxy } from './cuttable-proxy';

// These mostly wait, so they wait together.
describeWith('initdb')('a process that must be alone on its database', () => {
  const open = (url, onLost = jest.fn(), alone = true) => openDatabase({ url, claim: { alone, onLost } }, []);

  async function cutOff(test) {
    const url = await createDatabase();
    const proxy = await cuttableProxy(url);
    const onLost = jest.fn();
    const database = await open(proxy.url, onLost);
    await database.locks.tryLock('held before the cut');
    proxy.cut();
    try {
      await test({ url, proxy, database, onLost });
    } finally {
      proxy.close();
      await database[Symbol.asyncDispose]();
    }
  }

  async function expectRecovery({ url, database, onLost }) {
    await expect(database.locks.tryLock('lost')).rejects.toThrow();
    await eventually(() => database.locks.tryLock('new'), 30_000);
    expect(await eventually(() => database.dataSource.query('SELECT 1 AS one'))).toEqual([{ one: 1 }]);
    expect(onLost).not.toHaveBeenCalled();
    await expect(open(url)).rejects.toThrow('Another Ropeline process');
  }

  it.concurrent('recovers when its connections go silent', () => cutOff(expectRecovery));

  it.concurrent('recovers when only its own end of them is closed', () =>
    cutOff((cut) => {
      cut.proxy.resetClients();
      return expectRecovery(cut);
    }),
  );

  it.concurrent('gives way, with its locks, to a process that starts while it is cut off', () =>
    cutOff(async ({ url, onLost }) => {
      await using next = await open(url);
      expect(await next.locks.tryLock('held before the cut')).toBeDefined();
      await eventually(() => expect(onLost).toHaveBeenCalled(), 30_000);
    }),
  );

  it.concurrent('is refused beside processes that share it', async () => {
    const url = await createDatabase();
    const sharing = [await open(url, jest.fn(), false), await open(url, jest.fn(), false)];
    await expect(open(url)).rejects.toThrow('Another Ropeline process');
    for (const database of sharing) await database[Symbol.asyncDispose]();
  });
});
