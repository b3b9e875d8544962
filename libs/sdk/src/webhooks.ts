import { WebhookVerificationError } from './errors';

const TOLERANCE_SECONDS = 300;

export interface WebhookEvent {
  /** The same in every delivery of one event. */
  id: string;
  type: string;
  timestamp: string;
  data: Record<string, unknown>;
}

/** Gives the event if it was signed with this secret in the last five minutes. Pass the body exactly as it came. */
export async function verifyWebhook(
  body: string | Uint8Array,
  headers: Headers | Record<string, string | string[] | undefined>,
  secret: string,
): Promise<WebhookEvent> {
  const given = new Headers(headers as HeadersInit);
  const timestamp = given.get('webhook-timestamp');
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS)) {
    throw new WebhookVerificationError("The webhook's timestamp is missing, or more than five minutes from now.");
  }

  const text = typeof body === 'string' ? body : new TextDecoder().decode(body);
  const signed = new TextEncoder().encode(`${given.get('webhook-id')}.${timestamp}.${text}`);
  const key = await crypto.subtle.importKey(
    'raw',
    fromBase64(secret.replace(/^whsec_/, '')),
    { name: 'HMAC', hash: 'SHA-256' },
    false,
    ['verify'],
  );
  for (const [, signature] of (given.get('webhook-signature') ?? '').matchAll(/v1,([A-Za-z\d+/]{43}=)/g)) {
    if (await crypto.subtle.verify('HMAC', key, fromBase64(signature!), signed))
      return JSON.parse(text) as WebhookEvent;
  }
  throw new WebhookVerificationError("The webhook's signature does not match.");
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}
