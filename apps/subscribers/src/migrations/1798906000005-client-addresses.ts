import { backfill, type Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';
import { addressHash } from '../waitlists/visitor';

/** Leaves only the hash of each `metadata.client_ip`, and takes it out of the webhooks' payloads. */
export class ClientAddresses1798906000005 implements Migration {
  readonly transaction = false;

  async up(runner: QueryRunner): Promise<void> {
    await backfill<{ id: string; salt: string; address: string | null }>(runner, {
      select: `SELECT id, metadata->>'client_ip' AS address, (SELECT salt FROM waitlists WHERE id = waitlist_id)
        FROM subscribers WHERE metadata ? 'client_ip'`,
      change: (row) => ({ id: row.id, hash: addressHash(row, row.address) }),
      update: `UPDATE subscribers SET metadata = metadata - 'client_ip', address_hash = coalesce(address_hash, hash)
        FROM json_to_recordset($1) given (id text, hash text) WHERE subscribers.id = given.id`,
    });

    await backfill<{ id: string; payload: string }>(runner, {
      select: `SELECT id, payload FROM events WHERE starts_with(subject, 'wl_') AND payload LIKE '%"client\\_ip"%'`,
      change({ id, payload }) {
        const event = JSON.parse(payload) as { data: { metadata: { client_ip?: unknown } } };
        delete event.data.metadata.client_ip;
        return { id, payload: JSON.stringify(event) };
      },
      update: `UPDATE events SET payload = given.payload FROM json_to_recordset($1) given (id text, payload text) WHERE events.id = given.id`,
    });
  }
}
