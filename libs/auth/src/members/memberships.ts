import { Injectable } from '@nestjs/common';
import { BatchedReader } from '@ropeline/database';
import { DataSource } from 'typeorm';
import type { Person } from '../access/access.entities';
import type { MemberPrincipal } from '../principal';
import { type Role, ROLES } from '../roles';
import { standingOf, STANDING_COLUMNS, type StandingRow } from '../workspaces/standing';

/** Anyone can invite anyone, so a stranger's workspace must not come before those that the person has opened. */
const MEMBERSHIPS = `
  SELECT m.id, m.email, m.role, m.last_seen_at IS NOT NULL AS has_joined, ${STANDING_COLUMNS}
  FROM members m JOIN workspaces w ON w.id = m.workspace_id JOIN tenants t ON t.workspace_id = w.id AND t.environment = 'production'
  WHERE m.email = asked.email AND m.id = coalesce(asked.member_id, m.id) AND w.deleted_at IS NULL`;
const JOINED_FIRST = 'ORDER BY m.last_seen_at IS NULL, m.created_at, m.id';
const MOST_LISTED = 100;

interface Row extends StandingRow {
  id: string;
  email: string;
  role: Role;
  has_joined: boolean;
}

/** The workspaces that a person's sign-in opens. Nothing is cached, so a change holds in every process once it has committed. */
@Injectable()
export class Memberships {
  private readonly rows = new BatchedReader<Row & { question: string }>(
    (questions) =>
      this.dataSource.query(
        `SELECT question, found.* FROM unnest($1::text[]) question,
           json_to_record(question::json) asked (email text, member_id text, workspace_id text),
           LATERAL (${MEMBERSHIPS} AND m.workspace_id = coalesce(asked.workspace_id, m.workspace_id) ${JOINED_FIRST} LIMIT 1) found`,
        [questions],
      ),
    ({ question }) => question,
  );

  constructor(private readonly dataSource: DataSource) {}

  /** @param workspace_id Default: the first that `list` gives. */
  async find({ email, member_id }: Person, workspace_id?: string): Promise<MemberPrincipal | undefined> {
    const row = await this.rows.read(JSON.stringify({ email, member_id, workspace_id }));
    return row && toPrincipal(row);
  }

  async list({ email, member_id }: Person): Promise<(MemberPrincipal & { hasJoined: boolean })[]> {
    const rows = await this.dataSource.query<Row[]>(
      `SELECT found.* FROM (SELECT $1::text AS email, $2::text AS member_id) asked,
         LATERAL (${MEMBERSHIPS} ${JOINED_FIRST} LIMIT ${MOST_LISTED}) found`,
      [email, member_id],
    );
    return rows.map((row) => ({ ...toPrincipal(row), hasJoined: row.has_joined }));
  }
}

function toPrincipal(row: Row): MemberPrincipal {
  return {
    type: 'member',
    id: row.id,
    name: row.email,
    role: row.role,
    scopes: ROLES[row.role],
    hasEveryScope: row.role === 'owner',
    expiresAt: null,
    ...standingOf(row, row.workspace_id),
  };
}
