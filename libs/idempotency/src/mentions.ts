import { crc32 } from 'node:zlib';
import type { Statement } from '@ropeline/database';
import { ApiError } from '@ropeline/errors';

/** The value of an id field, or the two halves of an email address. It starts from the `@`, so that long text costs no more. */
const MENTION = /id":"([^"]{1,100})"|@(?<=([^\s"<>,;:\\]{1,254})@)([^\s"<>,;:\\]{1,254})/g;

/** A checksum stands for an id or an address, so that it can be looked for, but not read. */
function mentionOf(idOrEmail: string): number {
  return crc32(idOrEmail.toLowerCase()) | 0;
}

/** Erases the replies that name any of these, or may. Their records stay, so that a repeated request cannot bring the person back. */
export function eraseRepliesStatement(tenantId: number, idsAndEmails: string[]): Statement {
  return {
    sql: `UPDATE idempotency_records SET sealed_body = NULL, mentions = '{}'
      WHERE tenant_id = $1 AND coalesce(mentions && $2::int[], true)`,
    parameters: [tenantId, idsAndEmails.map(mentionOf)],
  };
}

export function replyErased(): ApiError {
  return new ApiError('REPLY_ERASED', "This request has run, but its reply was erased with one person's data.");
}

/** The records and the people that a reply's JSON names. */
export function mentionsIn(json: string): number[] {
  return [
    ...new Set(Array.from(json.matchAll(MENTION), ([, id, local, domain]) => mentionOf(id ?? `${local}@${domain}`))),
  ];
}
