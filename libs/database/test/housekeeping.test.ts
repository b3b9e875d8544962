import { openDatabase } from '../src';
import { keepHouse } from '../src/embedded/housekeeping';
import { locate } from './support';

describe("the embedded database's statistics", () => {
  it('send a search for rare letters to the index, and one for common letters along the order', async () => {
    const database = await openDatabase(await locate('embedded'), []);
    const { dataSource } = database;
    await dataSource.query(`
      CREATE EXTENSION IF NOT EXISTS pg_trgm;
      CREATE TABLE people (n int PRIMARY KEY, words text COLLATE "C");
      INSERT INTO people SELECT n, ' ' || md5(n::text) || ' com' FROM generate_series(1, 20000) n;
      CREATE INDEX people_by_words ON people USING gin (words gin_trgm_ops);
      ANALYZE people`);
    await keepHouse(dataSource);

    const planFor = async (letters) =>
      JSON.stringify(
        await dataSource.query(`EXPLAIN SELECT FROM people WHERE words LIKE '% ${letters}%' ORDER BY n LIMIT 21`),
      );
    const [rare, common] = [await planFor('qz'), await planFor('co')];
    await database[Symbol.asyncDispose]();
    expect(rare).toContain('people_by_words');
    expect(common).toContain('people_pkey');
  });
});
