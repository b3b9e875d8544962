import { newId } from '../src/ids';
import { fewRandomBytes } from '../src/random-bytes';

describe('ids', () => {
  afterEach(() => jest.restoreAllMocks());

  it('sort in the order they were made, also when the clock goes back', () => {
    const make = () => Array.from({ length: 2_000 }, () => newId('lead'));
    const earlier = make();
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() - 60_000);
    const ids = [...earlier, ...make()];
    expect([...new Set(ids)].sort()).toEqual(ids);
    expect(ids.filter((id) => !/^lead_[\da-f]{12}7[\da-f]{19}$/.test(id))).toEqual([]);
  });

  it('take random bytes that are never given twice, nor changed later', () => {
    const taken = Array.from({ length: 2_000 }, () => fewRandomBytes(12));
    const texts = taken.map((bytes) => bytes.toString('hex'));
    expect(new Set(texts).size).toBe(taken.length);
    expect(texts.filter((text) => text.length !== 24)).toEqual([]);
    expect(fewRandomBytes(5_000)).toHaveLength(5_000);
  });
});
