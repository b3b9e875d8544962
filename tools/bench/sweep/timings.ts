import { median, milliseconds, ROUNDS } from '../measure';

/** Work that has taken this long is not repeated. */
const ENOUGH_MS = 400;

/** The milliseconds of each piece of work, by name. */
export class Timings extends Map<string, number> {
  /** The median of a few runs. Each gets a number that no other has had. */
  async repeated(name: string, work: (number: number) => Promise<unknown>, repeats = ROUNDS): Promise<void> {
    await this.prepared(name, (number) => Promise.resolve(number), work, repeats);
  }

  /** For work that uses something up. Making that is not timed. */
  async prepared<Subject>(
    name: string,
    prepare: (number: number) => Promise<Subject>,
    work: (subject: Subject) => Promise<unknown>,
    repeats = ROUNDS,
  ): Promise<void> {
    const times = [];
    for (let run = 0, spent = 0; run < repeats && spent < ENOUGH_MS; run++) {
      const subject = await prepare(this.size * ROUNDS + run);
      const elapsed = await milliseconds(() => work(subject));
      times.push(elapsed);
      spent += elapsed;
    }
    this.set(name, median(times));
  }

  once(name: string, work: () => Promise<unknown>): Promise<void> {
    return this.repeated(name, work, 1);
  }
}
