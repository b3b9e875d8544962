import { Injectable } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { BatchedWriter, COMMON_LOCK_WAIT_MS, prepared, Scheduler, type WriteContext } from '@ropeline/database';
import { type ApiError, notFound } from '@ropeline/errors';
import { metadata, text } from '@ropeline/fields';
import { DataSource, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { Visitor } from '../stats/stats.entities';
import { domainOf, pseudonym } from '../waitlists/visitor';
import { type WaitlistIdentity, WaitlistsService } from '../waitlists/waitlists.service';

const VISITOR_DAYS = 90;

export const viewSchema = z.strictObject({
  visitor_id: text(500)
    .nullish()
    .describe('Any stable id. Only a hash of it is kept. Without one, the view counts but no visitor does.'),
  metadata: metadata.nullish().describe('`referring_domain` is read from it, and nothing else is kept.'),
});
export type View = z.output<typeof viewSchema>;

export const loggedViewSchema = z.object({ logged: z.literal(true) }).meta({ id: 'LoggedView' });
type LoggedView = z.infer<typeof loggedViewSchema>;

const LOGGED: LoggedView = { logged: true };

interface Sighting {
  waitlistId: number;
  visitor: string | null;
  domain: string;
}

async function logViews(manager: EntityManager, sightings: Sighting[], from = ''): Promise<(LoggedView | ApiError)[]> {
  const columns = [
    sightings.map(({ waitlistId }) => waitlistId),
    sightings.map(({ visitor }) => visitor),
    sightings.map(({ domain }) => domain),
  ];
  const rows = await manager.query<{ id: number }[]>(prepared(`SELECT log_views($1, $2, $3) AS id ${from}`), columns);
  const live = new Set(rows.map(({ id }) => id));
  return sightings.map(({ waitlistId }) => (live.has(waitlistId) ? LOGGED : notFound('waitlist')));
}

@Injectable()
export class ViewsService {
  private readonly writer: BatchedWriter<Sighting, LoggedView>;

  constructor(
    dataSource: DataSource,
    private readonly waitlists: WaitlistsService,
    scheduler: Scheduler,
  ) {
    scheduler.prune(Visitor, `last_day < current_date - ${VISITOR_DAYS}`);
    this.writer = new BatchedWriter(
      dataSource,
      async (manager, sightings) => ({ result: await logViews(manager, sightings), statements: [] }),
      {
        ownerOf: ({ waitlistId }) => waitlistId,
        inOneStatement: (manager, sightings) =>
          logViews(manager, sightings, `FROM set_config('lock_timeout', '${COMMON_LOCK_WAIT_MS}', true)`),
      },
    );
  }

  async log(context: RequestContext, key: string, view: View): Promise<LoggedView> {
    return this.logOn(context, await this.waitlists.identify(context, key), view);
  }

  logOn(context: WriteContext, waitlist: WaitlistIdentity, { visitor_id, metadata }: View): Promise<LoggedView> {
    const visitor = visitor_id ? pseudonym(waitlist, visitor_id) : null;
    return this.writer.write(
      { waitlistId: waitlist.id, visitor, domain: domainOf(metadata?.referring_domain) ?? '' },
      context,
    );
  }
}
