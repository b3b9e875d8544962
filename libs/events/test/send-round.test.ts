import { sendRound } from '../src/send-round';

describe("a round of one webhook's messages", () => {
  const messages = Array.from({ length: 100 }, (_, number) => number);
  beforeEach(() => void jest.useFakeTimers());
  afterEach(() => void jest.useRealTimers());

  async function run(delayOf, errorOf = (_number) => null) {
    let [inFlight, most] = [0, 0];
    const round = sendRound(messages, async (number) => {
      most = Math.max(most, ++inFlight);
      await new Promise((resolve) => setTimeout(resolve, delayOf(number)));
      inFlight -= 1;
      return { number, response_status: null, error: errorOf(number) };
    });
    await jest.runAllTimersAsync();
    const { sent, unsent } = await round;
    expect([...sent.map(({ number }) => number), ...unsent].sort((a, b) => a - b)).toEqual(messages);
    return { most, sent: sent.length };
  }

  it('sends each once, twenty at a time', async () => {
    expect(await run(() => 5)).toEqual({ most: 20, sent: 100 });
  });

  it('begins no more once the endpoint is slow', async () => {
    expect(await run((number) => (number < 20 ? 5 : 9_000))).toEqual({ most: 20, sent: 40 });
  });

  it('begins no more after a failure', async () => {
    const errorOf = (number) => (number === 0 ? 'The endpoint answered 429.' : null);
    expect(await run(() => 5, errorOf)).toEqual({ most: 20, sent: 20 });
  });
});
