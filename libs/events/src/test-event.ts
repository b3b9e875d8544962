import { newId } from '@ropeline/database';
import { z } from 'zod';
import type { Message } from './sender';

/** Any webhook gets it when someone asks. It has a type of its own, so that no receiver takes it for a real record. */
export const TEST_EVENT = { type: 'webhook.test', payload: z.object({ webhook_id: z.string() }) };

export function testMessage(webhookId: string): Message {
  const id = newId('evt');
  const data: z.infer<typeof TEST_EVENT.payload> = { webhook_id: webhookId };
  return { event_id: id, payload: JSON.stringify({ id, type: TEST_EVENT.type, timestamp: new Date(), data }) };
}
