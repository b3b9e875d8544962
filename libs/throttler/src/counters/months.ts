import { MILLISECOND } from './counter-store';

const DAY_MS = 86_400_000;

export interface Month {
  start: number;
  end: number;
}

/** Months that all begin on the same day and at the same time in UTC, or on the last day of one that is too short. */
export class Months {
  private static readonly CALENDAR = new Months(new Date(0));

  static of(periodStart: Date | undefined): Months {
    return periodStart ? new Months(periodStart) : Months.CALENDAR;
  }

  /** The same for all that have the same months. */
  readonly id: string;

  private readonly day: number;
  private readonly timeOfDayMs: number;
  private latest: Month = { start: 0, end: 0 };

  constructor(anyStart: Date) {
    this.day = anyStart.getUTCDate();
    this.timeOfDayMs = anyStart.getTime() - Math.floor(anyStart.getTime() / DAY_MS) * DAY_MS;
    this.id = `${this.day}+${this.timeOfDayMs}`;
  }

  /** The month that holds this time. */
  at(time: number): Month {
    if (time >= this.latest.start && time < this.latest.end) return this.latest;
    const date = new Date(Math.floor(time / MILLISECOND));
    const year = date.getUTCFullYear();
    const month = date.getUTCMonth() - (time < this.startIn(year, date.getUTCMonth()) ? 1 : 0);
    return (this.latest = { start: this.startIn(year, month), end: this.startIn(year, month + 1) });
  }

  private startIn(year: number, month: number): number {
    const lastDay = Date.UTC(year, month + 1, 0);
    return (Math.min(Date.UTC(year, month, this.day), lastDay) + this.timeOfDayMs) * MILLISECOND;
  }
}

/** When the month that holds `time` ends, as a policy with `window: 'month'` has it for a caller with this `periodStart`. */
export function endOfMonth(time: Date, periodStart?: Date): Date {
  return new Date(Months.of(periodStart).at(time.getTime() * MILLISECOND).end / MILLISECOND);
}
