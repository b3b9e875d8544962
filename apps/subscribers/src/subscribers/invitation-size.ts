import { ApiError } from '@ropeline/errors';
import { countWebhooks } from '@ropeline/events';
import type { EntityManager } from 'typeorm';
import { endOfLine, startOfLine } from '../ranking/rank-key';

const MAX_METADATA_MEGABYTES = 8;
/** As many as the largest batch can queue. */
const MAX_DELIVERIES = 20_000;

/**
 * An invitation holds everyone that it invites in memory and in its reply, and queues all their deliveries in one transaction.
 * The search stops at the first who does not fit.
 */
export async function assertInvitationFits(
  manager: EntityManager,
  tenantId: number,
  waitlistId: number,
  count: number,
): Promise<void> {
  const webhooks = await countWebhooks(manager, tenantId, 'subscriber.invited');
  const [excess] = await manager.query<{ fitting: number }[]>(
    `SELECT fitting FROM (
       SELECT (row_number() OVER line)::int - 1 AS fitting, sum(octet_length(metadata::text)) OVER line AS bytes
       FROM subscribers WHERE rank_key > $1 AND rank_key < $2
       WINDOW line AS (ORDER BY rank_key ROWS UNBOUNDED PRECEDING) ORDER BY rank_key LIMIT $3
     ) front WHERE bytes > ${MAX_METADATA_MEGABYTES * 2 ** 20} OR (fitting + 1) * $4 > ${MAX_DELIVERIES} LIMIT 1`,
    [startOfLine(waitlistId), endOfLine(waitlistId), count, webhooks],
  );
  if (!excess) return;
  const cause =
    (excess.fitting + 1) * webhooks > MAX_DELIVERIES
      ? `This would queue over ${MAX_DELIVERIES} webhook deliveries`
      : `These subscribers have over ${MAX_METADATA_MEGABYTES} MB of metadata`;
  const message = `${cause}. Invite at most ${excess.fitting} at once`;
  throw new ApiError('VALIDATION_FAILED', `count: ${message}`, {
    details: { fields: [{ path: 'count', message }], max_count: excess.fitting },
  });
}
