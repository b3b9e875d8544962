import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import type { Tables } from './migrate';
import { MIGRATIONS } from './migrations';

@Entity('settings')
class StoredSetting {
  @PrimaryColumn('text') name!: string;
  @Column('json') value!: string | boolean | object;
}

export const SETTINGS_TABLES: Tables = { owner: 'database', entities: [StoredSetting], migrations: MIGRATIONS };

/** One value that the whole installation shares. */
export class Setting<Value extends StoredSetting['value']> {
  constructor(private readonly name: string) {}

  async read(manager: EntityManager): Promise<Value | undefined> {
    return (await manager.findOneBy(StoredSetting, { name: this.name }))?.value as Value | undefined;
  }

  async write(manager: EntityManager, value: Value): Promise<void> {
    await manager.upsert(StoredSetting, { name: this.name, value }, ['name']);
  }

  /** Writes it unless it is there, and tells whether it did. Of processes that try at once, one does. */
  async initialize(manager: EntityManager, value: Value): Promise<boolean> {
    const insert = manager.createQueryBuilder().insert().into(StoredSetting).values({ name: this.name, value });
    return ((await insert.orIgnore().returning('name').execute()).raw as unknown[]).length > 0;
  }
}
