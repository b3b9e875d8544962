import { ApiError } from '@ropeline/errors';
import type { EntityManager } from 'typeorm';
import { endOfLine, startOfLine } from '../ranking/rank-key';

const MAX_METADATA_MEGABYTES = 8;

/** An invitation holds everyone that it invites in memory and in its reply. The search stops at the first who does not fit. */
export async function assertInvitationFits(manager: EntityManager, waitlistId: number, count: number): Promise<void> {
  const [excess] = await manager.query<{ fitting: number }[]>(
    `SELECT fitting FROM (
       SELECT (row_number() OVER line)::int - 1 AS fitting, sum(octet_length(metadata::text)) OVER line AS bytes
       FROM subscribers WHERE rank_key > $1 AND rank_key < $2
       WINDOW line AS (ORDER BY rank_key ROWS UNBOUNDED PRECEDING) ORDER BY rank_key LIMIT $3
     ) front WHERE bytes > ${MAX_METADATA_MEGABYTES * 2 ** 20} LIMIT 1`,
    [startOfLine(waitlistId), endOfLine(waitlistId), count],
  );
  if (!excess) return;
  const message = `These subscribers have over ${MAX_METADATA_MEGABYTES} MB of metadata. Invite at most ${excess.fitting} at once`;
  throw new ApiError('VALIDATION_FAILED', `count: ${message}`, {
    details: { fields: [{ path: 'count', message }], max_count: excess.fitting },
  });
}
