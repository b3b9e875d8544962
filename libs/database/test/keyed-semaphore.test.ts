import { KeyedSemaphore, LONGEST_WAIT_MS } from '../src/shares/keyed-semaphore';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('refuses whoever waits too long, but not the patient, and not another key', async () => {
  const semaphore = new KeyedSemaphore(1);
  const leave = await semaphore.enter('a');
  const hurried = semaphore.enter('a').catch((error) => error.code);
  const patient = semaphore.enter('a', true);
  await semaphore.enter('b');

  jest.advanceTimersByTime(LONGEST_WAIT_MS);
  expect(await hurried).toBe('SERVICE_UNAVAILABLE');
  leave();
  (await patient)();
  await expect(semaphore.enter('a')).resolves.toBeInstanceOf(Function);
});

it('refuses at once when a thousand wait, and admits those in order', async () => {
  const semaphore = new KeyedSemaphore(1);
  const leave = await semaphore.enter('a');
  const order = [];
  const waiting = Array.from({ length: 1_000 }, async (_, index) => {
    const leaveToo = await semaphore.enter('a');
    order.push(index);
    leaveToo();
  });
  await expect(semaphore.enter('a')).rejects.toMatchObject({ code: 'SERVICE_UNAVAILABLE' });
  leave();
  await Promise.all(waiting);
  expect(order).toEqual([...order.keys()]);
});
