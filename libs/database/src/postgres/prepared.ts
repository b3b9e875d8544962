import pg from 'pg';

const MARK = '/* prepared */';
const MAX_STATEMENTS = 300;

const statements = new Map<string, { name: string; text: string }>();

/** Marks a hot statement whose best plan does not depend on its values, so that each connection plans it once. */
export function prepared(sql: string): string {
  return MARK + sql;
}

/** TypeORM has no way to name a statement, so its client does. Statements that are started together leave in one packet. */
export class PreparingClient extends pg.Client {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- it stands in for all of node-postgres's overloads
  override query(...args: any[]): any {
    const { stream } = this.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    const [sql, values] = args as [unknown, unknown[]];
    const statement = typeof sql === 'string' && sql.startsWith(MARK) ? statementFor(sql) : undefined;
    return statement ? super.query({ ...statement, values }) : super.query(...(args as [string]));
  }
}

function statementFor(sql: string): { name: string; text: string } | undefined {
  if (!statements.has(sql) && statements.size < MAX_STATEMENTS) {
    // PostgreSQL plans anew for as long as that looks cheaper, which it does whenever it can see that an array is short.
    const text = sql.replace(/\$\d+(::\w+\[\])/g, '(SELECT $&)$1');
    statements.set(sql, { name: `ropeline_${statements.size}`, text });
  }
  return statements.get(sql);
}
