import type { QueryRunner } from 'typeorm';
import type { Migration } from '../migrate';

export class Settings1798848000000 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE TABLE settings (name text PRIMARY KEY, value json NOT NULL)');
  }
}
