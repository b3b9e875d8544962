import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

/**
 * Exact positions without counting the whole line.
 *
 * The line is cut into leaf blocks (level 1) of up to 128 subscribers, and those are grouped into top blocks (level 2) of up to
 * 16,384. A block is known by its first rank key and stores how many it holds. A position is then the top blocks ahead, plus
 * the leaves ahead in one's own top block, plus the people ahead in one's own leaf: some 250 index entries among a million.
 * A move changes two counts on each level. A block that outgrows its size is cut into half-full ones; an empty one is dropped.
 *
 * Writers hold the waitlist's row lock, and readers see blocks and subscribers in one snapshot. The functions keep their plans,
 * so they forbid the scans that look cheap while a table is still small.
 */
export class Ranking1798848000001 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE rank_blocks (
        level smallint NOT NULL,
        first_key text COLLATE "C" NOT NULL,
        waitlist_id integer NOT NULL REFERENCES waitlists ON DELETE CASCADE,
        members integer NOT NULL,
        PRIMARY KEY (level, first_key)
      ) WITH (fillfactor = 70);
      CREATE INDEX rank_blocks_by_waitlist ON rank_blocks (waitlist_id);

      CREATE FUNCTION rank_position(key text) RETURNS integer
      LANGUAGE plpgsql STABLE SET enable_bitmapscan = off SET plan_cache_mode = force_generic_plan AS $$
      BEGIN
        RETURN (
          SELECT 1
            + (SELECT coalesce(sum(members), 0) FROM rank_blocks WHERE level = 2 AND first_key >= left(key, 8) AND first_key < top.start)
            + (SELECT coalesce(sum(members), 0) FROM rank_blocks WHERE level = 1 AND first_key >= top.start AND first_key < leaf.start)
            + (SELECT count(*) FROM subscribers WHERE rank_key >= leaf.start AND rank_key < key)
          FROM (SELECT first_key AS start FROM rank_blocks WHERE level = 2 AND first_key <= key ORDER BY 1 DESC LIMIT 1) top,
               (SELECT first_key AS start FROM rank_blocks WHERE level = 1 AND first_key <= key ORDER BY 1 DESC LIMIT 1) leaf
        );
      END $$;

      -- Counts keys that have entered (+1) or left (-1) their lines. The subscribers' rows must be written first.
      CREATE FUNCTION rank_move(keys text[], steps integer[]) RETURNS void
      LANGUAGE plpgsql SET enable_bitmapscan = off SET plan_cache_mode = force_generic_plan AS $$
      DECLARE
        moved record;
        block rank_blocks;
      BEGIN
        FOR moved IN
          SELECT depth, home.first_key, sum(step)::int AS step
          FROM unnest(keys, steps) move (key, step), generate_series(1, 2) depth,
            LATERAL (SELECT first_key FROM rank_blocks WHERE level = depth AND first_key <= key ORDER BY 1 DESC LIMIT 1) home
          GROUP BY 1, 2 HAVING sum(step) <> 0 ORDER BY 1, 2
        LOOP
          UPDATE rank_blocks SET members = members + moved.step WHERE level = moved.depth AND first_key = moved.first_key
          RETURNING * INTO block;

          IF block.level = 1 AND block.members > 128 THEN
            INSERT INTO rank_blocks
            SELECT 1, CASE piece WHEN 0 THEN block.first_key ELSE min(rank_key) END, block.waitlist_id, count(*)
            FROM (
              SELECT rank_key, (row_number() OVER (ORDER BY rank_key) - 1) / 64 AS piece
              FROM subscribers WHERE rank_key >= block.first_key ORDER BY rank_key LIMIT block.members
            ) cut GROUP BY piece
            ON CONFLICT (level, first_key) DO UPDATE SET members = excluded.members;

          ELSIF block.level = 2 AND block.members > 16384 THEN
            INSERT INTO rank_blocks
            SELECT 2, min(first_key), block.waitlist_id, sum(members)
            FROM (
              SELECT first_key, members, (sum(members) OVER (ORDER BY first_key) - members) / 8192 AS piece
              FROM rank_blocks
              WHERE level = 1 AND first_key >= block.first_key AND first_key < least(
                left(block.first_key, 8) || '1',
                (SELECT min(first_key) FROM rank_blocks WHERE level = 2 AND first_key > block.first_key))
            ) cut GROUP BY piece
            ON CONFLICT (level, first_key) DO UPDATE SET members = excluded.members;

          -- A line's first blocks stay, and so does a leaf at which a top block starts.
          ELSIF block.members = 0 AND length(block.first_key) > 9 THEN
            DELETE FROM rank_blocks WHERE level = block.level AND first_key = block.first_key
              AND (level = 2 OR NOT EXISTS (SELECT FROM rank_blocks WHERE level = 2 AND first_key = block.first_key));
          END IF;
        END LOOP;
      END $$;`);
  }
}
