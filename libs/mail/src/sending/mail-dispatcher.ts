import { Inject, Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import { KeyedSemaphore, Scheduler, statementWriter } from '@ropeline/database';
import { type Job, JobWorker, NO_TENANT, Postponed, RetryLater } from '@ropeline/jobs';
import { Caps, CONFIG, type Config } from '@ropeline/platform';
import { DataSource } from 'typeorm';
import type { Allowance } from '../mail';
import { InboxCount, Mail } from '../mail.entities';
import { DELAY_CAUSES, type Failure, judge } from './failures';
import { admit, type DueMail, type Outcome, recordStatement, TODAY } from './mail-store';
import { applyMonthlyCap } from './monthly-cap';
import { Relay, type RelaySettings, relaySettingsIn } from './relay';
import { RelayHealth } from './relay-health';
import { LONGEST_WAIT_SECONDS, SEND_JOB } from './send-job';

const KEPT_DAYS = 30;
const CONNECTIONS = { urgent: 2, other: 5 };
const SUSPENSION_CHECK_SECONDS = 300;
const CAP_CHECK_SECONDS = 300;
const DAY_SECONDS = 86_400;

/** Mails wait for a place here, and not inside nodemailer, so that one that has not begun can go back to its queue. */
interface Lane {
  relay: Relay;
  places: KeyedSemaphore;
}

function openLane(settings: RelaySettings, connections: number): Lane {
  return { relay: new Relay(settings, connections), places: new KeyedSemaphore(connections) };
}

/** A relay may hang up or stall over one recipient. That must not pause everyone's mail each time it is tried. */
async function attempt(relay: Relay, mail: DueMail): Promise<Failure | undefined> {
  const failure = await relay.send(mail).then(() => undefined, judge);
  if (failure?.of !== 'relay' || !failure.isUnexplained || !(await relay.isUp())) return failure;
  return { of: 'mail', outcome: 'later', detail: 'The mail server gave no answer to this mail.' };
}

/** Sends queued mail. Each is recorded as soon as the relay has taken it, so a crash repeats only those in flight. */
@Injectable()
export class MailDispatcher implements OnApplicationShutdown {
  private readonly logger = new Logger('Mail');
  private readonly health: RelayHealth;
  private readonly save: (tenantId: number, outcomes: Outcome[]) => Promise<void>;
  private readonly lanes: Lane[] = [];

  constructor(
    private readonly dataSource: DataSource,
    @Inject(CONFIG) config: Config,
    private readonly worker: JobWorker,
    scheduler: Scheduler,
    private readonly caps: Caps,
  ) {
    this.health = new RelayHealth(dataSource.manager);
    this.save = statementWriter(dataSource, recordStatement);
    scheduler.prune(
      Mail,
      `tenant_id IN (SELECT id FROM tenants) AND created_at < now() - interval '${KEPT_DAYS} days'`,
    );
    scheduler.prune(Mail, 'tenant_id IS NULL AND expires_at < now()');
    scheduler.prune(InboxCount, `day < ${TODAY}`);

    const settings = relaySettingsIn(config);
    if (!settings) return;
    const [urgent, other] = [openLane(settings, CONNECTIONS.urgent), openLane(settings, CONNECTIONS.other)];
    this.lanes = [urgent, other];
    worker.handleTogether(SEND_JOB, (jobs) => {
      const began = performance.now();
      const due = this.admitUnlessPaused(jobs);
      return jobs.map(async (job) => {
        const mail = (await due).get(job.id);
        if (mail?.obstacle) await this.holdBack(job, mail.obstacle);
        else if (mail) await this.deliver(job, mail, job.queue === 'urgent' ? urgent : other, began);
      });
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.worker.onApplicationShutdown();
    for (const { relay } of this.lanes) relay.close();
  }

  private async admitUnlessPaused(jobs: Job<Allowance>[]): Promise<Map<string, DueMail>> {
    this.yieldToOutage();
    const due = await admit(this.dataSource, jobs);
    await applyMonthlyCap(this.dataSource, this.caps, jobs[0]!.tenantId, due.values());
    return due;
  }

  private yieldToOutage(): void {
    const { pauseSeconds } = this.health;
    if (pauseSeconds > 0) throw new Postponed(pauseSeconds);
  }

  private async holdBack(job: Job<Allowance>, obstacle: NonNullable<DueMail['obstacle']>): Promise<void> {
    switch (obstacle) {
      case 'expired':
        return this.giveUp(job, 'It could not be sent in time.');
      case 'suppressed':
        return this.record(job, { state: 'suppressed' });
      case 'suspended':
        await this.record(job, { state: 'queued', error: 'The workspace is suspended.' });
        throw new Postponed(SUSPENSION_CHECK_SECONDS);
      case 'capped':
        await this.record(job, {
          state: 'queued',
          error: "The plan's mails for this month are used up. It waits for an upgrade, or the next month.",
        });
        throw new Postponed(CAP_CHECK_SECONDS);
      case 'limited': {
        const error = `This inbox has had its ${job.payload.perDay} such mails for today.`;
        if (job.payload.excess === 'drop') return this.record(job, { state: 'limited', error });
        await this.record(job, { state: 'queued', error: `${error} It will go tomorrow.` });
        throw new Postponed(DAY_SECONDS - ((Date.now() / 1000) % DAY_SECONDS));
      }
    }
  }

  private async deliver(job: Job<Allowance>, mail: DueMail, { relay, places }: Lane, began: number): Promise<void> {
    const leave = await places.enter('', true);
    let failure: Failure | undefined;
    try {
      this.yieldToOutage();
      if (performance.now() - began > LONGEST_WAIT_SECONDS * 1000) throw new Postponed(0);
      failure = await attempt(relay, mail);
      if (failure?.of === 'relay') this.health.pause();
    } finally {
      leave();
    }
    if (failure) return this.fail(job, failure);
    await Promise.all([this.record(job, { state: 'sent' }), this.health.worked()]);
  }

  private async fail(job: Job<Allowance>, failure: Failure): Promise<void> {
    const cause = 'cause' in failure ? failure.cause : undefined;
    if (cause) await this.health.failed(cause, failure.detail);
    const error = cause ? DELAY_CAUSES[cause] : failure.detail;
    if (failure.of === 'mail' && (failure.outcome !== 'later' || job.retryInSeconds === null))
      return this.giveUp(job, error, failure.outcome === 'bounced');

    await this.record(job, { state: 'queued', error });
    // Not the relay's words, which may quote the address: erasing a person does not reach jobs.
    throw failure.of === 'relay' ? new Postponed(this.health.pauseSeconds) : new RetryLater('The relay put it off.');
  }

  private giveUp(job: Job<Allowance>, error: string, is_bounce = false): Promise<void> {
    // No list will show this one.
    if (job.tenantId === NO_TENANT)
      this.logger.warn({ msg: 'Gave up a mail', id: job.id, error: error.replace(/\S+@\S+/g, '(address)') });
    return this.record(job, { state: 'failed', error, is_bounce });
  }

  private record({ id, tenantId }: Job<Allowance>, outcome: Omit<Outcome, 'id'>): Promise<void> {
    return this.save(tenantId, [{ id, ...outcome }]);
  }
}
