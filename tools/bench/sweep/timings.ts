import { median, milliseconds } from '../measure';

const REPEATS = 5;

/** The milliseconds of each piece of work, by name. */
export class Timings extends Map<string, number> {
  /** The median of a few runs. Each gets a number that no other has had. */
  async repeated(name: string, work: (number: number) => Promise<unknown>, repeats = REPEATS): Promise<void> {
    await this.prepared(name, (number) => Promise.resolve(number), work, repeats);
  }

  /** For work that uses something up. Making that is not timed. */
  async prepared<Subject>(
    name: string,
    prepare: (number: number) => Promise<Subject>,
    work: (subject: Subject) => Promise<unknown>,
    repeats = REPEATS,
  ): Promise<void> {
    const times = [];
    for (let run = 0; run < repeats; run++) {
      const subject = await prepare(this.size * REPEATS + run);
      times.push(await milliseconds(() => work(subject)));
    }
    this.set(name, median(times));
  }

  once(name: string, work: () => Promise<unknown>): Promise<void> {
    return this.repeated(name, work, 1);
  }
}
