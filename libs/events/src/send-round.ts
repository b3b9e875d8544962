import type { Result } from './sender';

const SENDS_AT_ONCE = 20;
/** A send that began any later could outlast its job. */
const LAST_START_MS = 1_000;

/** Sends one webhook's messages, a few at a time. Once its endpoint fails or slows down, the rest are left for another round. */
export async function sendRound<Message, Sent extends Result>(
  messages: readonly Message[],
  send: (message: Message) => Promise<Sent>,
): Promise<{ sent: Sent[]; unsent: Message[] }> {
  const sent: Sent[] = [];
  const unsent = messages.slice(SENDS_AT_ONCE);
  const lastStart = performance.now() + LAST_START_MS;
  const mayGoOn = () => unsent.length > 0 && performance.now() < lastStart && sent.every(({ error }) => !error);
  await Promise.all(
    messages.slice(0, SENDS_AT_ONCE).map(async (first) => {
      sent.push(await send(first));
      while (mayGoOn()) sent.push(await send(unsent.shift()!));
    }),
  );
  return { sent, unsent };
}
