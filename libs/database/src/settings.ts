import type { EntityManager } from 'typeorm';
import { type Schema, sqlMigration } from './migrate';

export const settingsSchema: Schema = {
  owner: 'database',
  entities: [],
  migrations: [
    sqlMigration('Settings1798848000000', 'CREATE TABLE settings (name text PRIMARY KEY, value json NOT NULL)'),
  ],
};

/** One value that the whole installation shares. */
export class Setting<Value> {
  constructor(private readonly name: string) {}

  async read(manager: EntityManager): Promise<Value | undefined> {
    const [row] = await manager.query<{ value: Value }[]>('SELECT value FROM settings WHERE name = $1', [this.name]);
    return row?.value;
  }

  async write(manager: EntityManager, value: Value): Promise<void> {
    await this.insert(manager, value, 'DO UPDATE SET value = excluded.value');
  }

  /** Writes it unless it is there, and tells whether it did. Of processes that try at once, one does. */
  initialize(manager: EntityManager, value: Value): Promise<boolean> {
    return this.insert(manager, value, 'DO NOTHING');
  }

  private async insert(manager: EntityManager, value: Value, onConflict: string): Promise<boolean> {
    const written = await manager.query<unknown[]>(
      `INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) ${onConflict} RETURNING name`,
      [this.name, JSON.stringify(value)],
    );
    return written.length > 0;
  }
}
