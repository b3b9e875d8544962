import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class KeysWithEveryScope1798890000002 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      UPDATE api_keys SET scopes = array_append(scopes, '*')
      WHERE scopes @> '{leads:read, leads:write, subscribers:read, subscribers:write, account:read, account:write}'`);
  }
}
