import { hash } from 'node:crypto';
import { ApiError, invalid } from '@ropeline/errors';
import { decrypt, encrypt } from './encryption';
import type { IdempotencyRecord } from './idempotency-record.entity';
import { mentionsIn, replyErased } from './mentions';
import { Parts } from './parts';

const MAX_KEY_LENGTH = 255;
const LIFETIME_MS = 24 * 60 * 60 * 1000;

export interface StoredReply {
  status: number;
  body: string;
}

export interface KeyedRequest {
  /** The `Idempotency-Key` header, bare or quoted. */
  header: string;
  /** Null for the operator. */
  tenantId: number | null;
  /** Tells the path, query and body from any other. */
  fingerprint: string;
  /** The request's own secret, where the reply holds one that no other key may see. */
  onlyFor?: string;
}

/**
 * One request with an idempotency key. The key itself is never stored, and the reply is encrypted under it, so that the
 * database keeps no readable copy of a secret, or of a person who has since been deleted.
 */
export class Attempt {
  readonly id: string;
  /** The reply for which the request's write has stored a record. */
  written?: StoredReply;
  /** Whether that write is known to have committed, so that the request must not run again, however it ends. */
  hasCommitted = false;
  readonly parts = new Parts(this);
  private readonly encryptionKey: Buffer;

  constructor(private readonly request: KeyedRequest) {
    const { header, tenantId, onlyFor = '' } = request;
    const key = /^".*"$/.test(header) ? header.slice(1, -1).replace(/\\(["\\])/g, '$1') : header;
    if (key.length === 0 || key.length > MAX_KEY_LENGTH)
      throw invalid('Idempotency-Key', `Must be 1 to ${MAX_KEY_LENGTH} characters`);
    this.id = hash('sha256', `id ${tenantId} ${key}`, 'base64url');
    // Stored replies depend on these very words.
    this.encryptionKey = hash('sha256', `seal ${tenantId} ${onlyFor} ${key}`, 'buffer');
  }

  record({ status, body }: StoredReply): IdempotencyRecord {
    const { tenantId, fingerprint } = this.request;
    const expires_at = new Date(Date.now() + LIFETIME_MS);
    return {
      id: this.id,
      part_size: null,
      tenant_id: tenantId,
      fingerprint,
      status,
      encrypted_body: encrypt(body, this.encryptionKey),
      mentions: mentionsIn(body),
      expires_at,
    };
  }

  replayOf(record: IdempotencyRecord): StoredReply {
    const body = this.bodyOf(record);
    if (body === null) throw replyErased();
    return { status: record.status, body };
  }

  /** Null if it was erased. */
  bodyOf({ fingerprint, encrypted_body }: IdempotencyRecord): string | null {
    if (fingerprint !== this.request.fingerprint) {
      throw new ApiError('IDEMPOTENCY_MISMATCH', 'This Idempotency-Key was used for another path, query or body.');
    }
    if (encrypted_body === null) return null;
    const body = decrypt(encrypted_body, this.encryptionKey);
    if (body === undefined) {
      throw new ApiError(
        'IDEMPOTENCY_MISMATCH',
        'This Idempotency-Key was used by another API key, and its reply holds a secret.',
      );
    }
    return body;
  }
}
