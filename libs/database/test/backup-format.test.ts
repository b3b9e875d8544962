import fc from 'fast-check';
import { LIST_BYTES, readBackup } from '../src/backup/backup-format';

async function read(text, chunkBytes) {
  const bytes = Buffer.from(text);
  async function* chunks() {
    for (let start = 0; start < bytes.length; start += chunkBytes) yield bytes.subarray(start, start + chunkBytes);
  }
  const parts = [];
  for await (const part of readBackup(chunks())) parts.push(part);
  return parts;
}

const awkward = fc.string({ unit: fc.constantFrom(...'"\\[]{},\n é🧗\u2028') });
const row = fc.record({ text: awkward, json: fc.jsonValue({ maxDepth: 2 }), list: fc.array(awkward) });

it('reads the same rows however the file is cut into chunks', () =>
  fc.assert(
    fc.asyncProperty(
      awkward,
      fc.array(row, { minLength: 1 }),
      fc.integer({ min: 1, max: 40 }),
      async (table, rows, size) => {
        const json = JSON.stringify(rows, null, size % 2);
        expect(await read(`${JSON.stringify({ table })}\n${json}\n`, size)).toEqual([
          { table },
          { json, count: rows.length },
        ]);
      },
    ),
    { seed: 12 },
  ));

it('cuts a long list between its rows', async () => {
  const rows = Array.from({ length: 50 }, (_, n) => ({ n, list: ['],{'.repeat(40_000), n] }));
  const lists = await read(JSON.stringify(rows), 65_521);
  expect(lists.flatMap(({ json }) => JSON.parse(json))).toEqual(rows);
  expect(lists.map(({ count }) => count)).toEqual(lists.map(({ json }) => JSON.parse(json).length));
  expect(Math.max(...lists.map(({ json }) => json.length))).toBeLessThan(LIST_BYTES + 130_000);
});
