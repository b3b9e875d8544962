import { Batcher, prepared, statementWriter } from '@ropeline/database';
import type { DataSource } from 'typeorm';
import type { Result } from './sender';
import { IS_PENDING, PAYLOAD_OF_DELIVERY } from './webhook.entities';

/** Few, because a read holds all their payloads. */
const WEBHOOKS_IN_A_READ = 25;

export interface Due {
  id: string;
  webhook_id: string;
  event_id: string;
  url: string;
  secrets: string[];
  /** Seconds left. */
  pause: number | null;
  payload: string | null;
}

export type Sent = Result & Pick<Due, 'id' | 'webhook_id' | 'event_id'> & { retry_in: number | null };

const FIND_DUE = prepared(`
  SELECT id, webhook_id, event_id, url, secrets, pause, ${PAYLOAD_OF_DELIVERY}
  FROM deliveries, LATERAL (
    SELECT url, CASE WHEN paused_until > now() THEN extract(epoch FROM paused_until - now())::float END AS pause,
      CASE WHEN previous_secret_expires_at > now() THEN ARRAY[secret, previous_secret] ELSE ARRAY[secret] END AS secrets
    FROM webhooks WHERE id = webhook_id AND enabled LIMIT 1) webhook
  WHERE id = ANY($1::text[]) AND status = 'pending'`);

const RECORD = prepared(`
  UPDATE deliveries SET
    attempts = attempts + (pause IS NULL)::int, last_attempt_at = now(),
    response_status = sent.response_status, error = sent.error,
    status = CASE WHEN sent.error IS NULL THEN 'succeeded' WHEN retry_in IS NULL THEN 'failed' ELSE 'pending' END,
    next_attempt_at = CASE WHEN sent.error IS NOT NULL THEN now() + make_interval(secs => retry_in) END
  FROM json_to_recordset($1) sent (id text, response_status integer, error text, retry_in float, pause float)
  WHERE deliveries.id = sent.id AND status = 'pending'`);

const TIDY_UP = prepared(`
  WITH erased AS (DELETE FROM events WHERE id = ANY($1::text[]) AND is_forgotten AND NOT ${IS_PENDING})
  UPDATE webhooks SET failing_since = NULL WHERE id = ANY($2::text[]) AND failing_since IS NOT NULL`);

/** Reads what is to be sent and records how it went, in statements that all webhooks share. */
export class DeliveryLog {
  private readonly due: Batcher<string[], Due[]>;
  private readonly save: (tenantId: number, sent: Sent[]) => Promise<void>;
  private readonly tidyUp: (tenantId: number, sent: Sent[]) => Promise<void>;

  constructor(dataSource: DataSource) {
    this.due = new Batcher(async (lists) => {
      const found = new Map((await dataSource.query<Due[]>(FIND_DUE, [lists.flat()])).map((due) => [due.id, due]));
      return lists.map((ids) => ids.flatMap((id) => found.get(id) ?? []));
    }, WEBHOOKS_IN_A_READ);
    this.save = statementWriter(dataSource, (sent: Sent[]) => ({ sql: RECORD, parameters: [JSON.stringify(sent)] }));
    this.tidyUp = statementWriter(dataSource, (sent: Sent[]) => {
      const working = new Set(sent.flatMap(({ error, webhook_id }) => (error ? [] : webhook_id)));
      return { sql: TIDY_UP, parameters: [sent.map(({ event_id }) => event_id), [...working]] };
    });
  }

  /** Leaves out those that are over, or whose webhook is off. */
  findDue(ids: string[]): Promise<Due[]> {
    return this.due.submit(ids);
  }

  async record(tenantId: number, sent: Sent[]): Promise<void> {
    await this.save(tenantId, sent);
    // Only after that has committed: of two deliveries that end at once, the later then sees that none is pending.
    await this.tidyUp(tenantId, sent);
  }
}
