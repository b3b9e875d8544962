import { Logger } from '@nestjs/common';
import { Setting } from '@ropeline/database';
import type { EntityManager } from 'typeorm';
import { DELAY_CAUSES, type DelayCause } from './failures';

const [SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS] = [2_000, 60_000];
/** While mail waits, the relay is tried far more often than this. So an older report is of mail that has since expired. */
const REPORT_LASTS_MS = 600_000;

interface Outage {
  cause: DelayCause;
  since: number;
  seenAt: number;
}

const OUTAGE = new Setting<Outage | false>('mail_outage');

/** Why mail is waiting, whichever process found out. */
export async function findDelay(manager: EntityManager) {
  const outage = await OUTAGE.read(manager);
  if (!outage || Date.now() - outage.seenAt > REPORT_LASTS_MS) return null;
  return { cause: outage.cause, message: DELAY_CAUSES[outage.cause], since: new Date(outage.since) };
}

/** Keeps this process from hammering a relay that is failing, and says why in the log and for the dashboard. */
export class RelayHealth {
  private readonly logger = new Logger('Mail');
  private outage: Outage | undefined;
  private pausedUntil = 0;
  /** The report may be another process's, or from before a restart. */
  private clearedAt = 0;

  constructor(private readonly manager: EntityManager) {}

  get pauseSeconds(): number {
    return Math.max(0, this.pausedUntil - Date.now()) / 1000;
  }

  /** For longer as the outage lasts. */
  pause(): void {
    const lasted = Date.now() - (this.outage?.since ?? Date.now());
    this.pausedUntil = Date.now() + Math.min(Math.max(lasted / 4, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
  }

  async failed(cause: DelayCause, detail: string): Promise<void> {
    const [last, now] = [this.outage, Date.now()];
    if (last?.cause !== cause) this.logger.error({ msg: `Mail is delayed. ${DELAY_CAUSES[cause]}`, error: detail });
    else if (now - last.seenAt < SHORTEST_PAUSE_MS) return;
    this.outage = { cause, since: last?.since ?? now, seenAt: now };
    await this.report(this.outage);
  }

  async worked(): Promise<void> {
    if (this.outage) this.logger.log('The mail server is taking mail again.');
    else if (Date.now() - this.clearedAt < LONGEST_PAUSE_MS) return;
    this.outage = undefined;
    this.clearedAt = Date.now();
    await this.report(false);
  }

  /** A report that is lost must not make a mail go twice. */
  private async report(outage: Outage | false): Promise<void> {
    await OUTAGE.write(this.manager, outage).catch(() => (this.clearedAt = 0));
  }
}
