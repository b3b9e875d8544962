import { RopelineError, WebhookVerificationError } from './errors';
import type { WebhookEvent } from './generated/resources';

const TOLERANCE_SECONDS = 300;

/** Gives the event if it was signed with this secret in the last five minutes. Pass the body exactly as it came. */
export async function verifyWebhook(
  body: string | Uint8Array,
  headers: Headers | Record<string, string | string[] | undefined>,
  secret: string,
): Promise<WebhookEvent> {
  const key = await keyOf(secret);
  // Not through `Headers`, which refuses HTTP/2's `:path` and the like.
  const entries = Symbol.iterator in headers ? [...headers] : Object.entries(headers);
  const given = (name: string) => String(entries.find(([each]) => each.toLowerCase() === `webhook-${name}`)?.[1] ?? '');
  if (!(Math.abs(Date.now() / 1000 - Number(given('timestamp'))) <= TOLERANCE_SECONDS)) {
    throw new WebhookVerificationError("The webhook's timestamp is missing, or more than five minutes from now.");
  }

  const text = typeof body === 'string' ? body : new TextDecoder().decode(body);
  const signed = signedContent(given('id'), given('timestamp'), text);
  for (const [, signature] of given('signature').matchAll(/v1,([A-Za-z\d+/]{43}=)/g)) {
    if (await crypto.subtle.verify('HMAC', key, fromBase64(signature!), signed))
      return JSON.parse(text) as WebhookEvent;
  }
  throw new WebhookVerificationError("The webhook's signature does not match.");
}

/** A delivery as the server would send it, for testing a receiver. */
export async function signWebhook(
  event: WebhookEvent,
  secret: string,
): Promise<{ body: string; headers: Record<string, string> }> {
  const [body, timestamp] = [JSON.stringify(event), String(Math.floor(Date.now() / 1000))];
  const signature = await crypto.subtle.sign('HMAC', await keyOf(secret), signedContent(event.id, timestamp, body));
  const headers = {
    'content-type': 'application/json',
    'webhook-id': event.id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${btoa(String.fromCharCode(...new Uint8Array(signature)))}`,
  };
  return { body, headers };
}

function keyOf(secret: string | undefined): Promise<CryptoKey> {
  const key = fromBase64(secret?.replace(/^whsec_/, '') ?? '');
  if (key.length === 0) throw new RopelineError("Pass the webhook's secret. Anyone could sign with an empty one.");
  return crypto.subtle.importKey('raw', key, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign', 'verify']);
}

function signedContent(id: string, timestamp: string, body: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(`${id}.${timestamp}.${body}`);
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}
