import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

/** No view is stored by itself: only the counts, and who has been seen. */
export class Views1798848000002 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE visitors (
        waitlist_id integer NOT NULL REFERENCES waitlists ON DELETE CASCADE,
        pseudonym text COLLATE "C" NOT NULL,
        first_day date NOT NULL,
        last_day date NOT NULL,
        PRIMARY KEY (waitlist_id, pseudonym)
      );
      CREATE INDEX visitors_by_last_day ON visitors (last_day);

      -- A dimension is 'day', 'domain' or 'total'. A visitor counts once on each day, and once under the domain that first sent them.
      CREATE TABLE view_counts (
        waitlist_id integer NOT NULL REFERENCES waitlists ON DELETE CASCADE,
        dimension text COLLATE "C" NOT NULL,
        value text COLLATE "C" NOT NULL,
        views bigint NOT NULL,
        visitors bigint NOT NULL,
        PRIMARY KEY (waitlist_id, dimension, value)
      ) WITH (fillfactor = 50);

      -- Gives the waitlists that still exist. Rows are written in key order, so that concurrent calls cannot deadlock.
      CREATE FUNCTION log_views(waitlist_ids integer[], pseudonyms text[], domains text[]) RETURNS SETOF integer
      LANGUAGE plpgsql SET enable_hashjoin = on SET plan_cache_mode = force_generic_plan AS $$
      DECLARE
        today date := (now() AT TIME ZONE 'UTC')::date;
      BEGIN
        RETURN QUERY
        WITH live AS (SELECT id FROM waitlists WHERE id = ANY(waitlist_ids)),
        viewed AS (
          SELECT * FROM unnest(waitlist_ids, pseudonyms, domains) WITH ORDINALITY given (waitlist_id, pseudonym, domain, arrival)
          WHERE waitlist_id IN (SELECT id FROM live)
        ),
        arrived AS (
          SELECT DISTINCT ON (waitlist_id, pseudonym) waitlist_id, pseudonym, domain
          FROM viewed WHERE pseudonym IS NOT NULL ORDER BY waitlist_id, pseudonym, arrival
        ),
        first_today AS (
          INSERT INTO visitors SELECT waitlist_id, pseudonym, today, today FROM arrived
          ON CONFLICT (waitlist_id, pseudonym) DO UPDATE SET last_day = today WHERE visitors.last_day < today
          RETURNING waitlist_id, pseudonym, (first_day = today)::int AS is_new
        ),
        tallies AS (
          SELECT waitlist_id, domain, 1 AS views, 0 AS daily, 0 AS is_new FROM viewed
          UNION ALL
          SELECT waitlist_id, domain, 0, 1, is_new FROM first_today JOIN arrived USING (waitlist_id, pseudonym)
        ),
        counted AS (
          INSERT INTO view_counts
          SELECT waitlist_id, dimension, value, sum(views), sum(visitors)
          FROM tallies, LATERAL (
            VALUES ('day', to_char(today, 'YYYY-MM-DD'), daily), ('domain', domain, is_new), ('total', '', is_new)
          ) cut (dimension, value, visitors)
          GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
          ON CONFLICT (waitlist_id, dimension, value)
          DO UPDATE SET views = view_counts.views + excluded.views, visitors = view_counts.visitors + excluded.visitors
        )
        SELECT id FROM live;
      END $$;`);
  }
}
