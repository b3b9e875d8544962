import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { createCode, createLink, Member, spendCode, type Subject } from '@ropeline/auth';
import { transaction } from '@ropeline/database';
import { Mailer } from '@ropeline/mail';
import { DataSource } from 'typeorm';
import { DashboardUrls } from '../people/dashboard-urls';
import { SIGN_IN_MAIL, SIGN_IN_MINUTES } from '../people/mail-kinds';
import { SignUp } from './sign-up';

/** Far longer than queueing a mail takes, so that the reply's time does not tell whether one was. */
const LEAST_REPLY_MS = 200;

@Injectable()
export class EmailSignIn {
  constructor(
    private readonly dataSource: DataSource,
    private readonly mailer: Mailer,
    private readonly urls: DashboardUrls,
    private readonly signUp: SignUp,
  ) {}

  get isAvailable(): boolean {
    return this.mailer.isConfigured;
  }

  /**
   * Gives the challenge that must come back with the code. An unknown address gets a link and a code too, which are mailed to
   * nobody, so that nothing afterwards tells it from a known one either.
   */
  async begin(email: string, next?: 'plans'): Promise<string> {
    const begun = transaction(this.dataSource, async (manager) => {
      const { token } = await createLink(manager, 'mail', { email }, SIGN_IN_MINUTES * 60);
      const { challenge, code } = await createCode(manager, token);
      const isKnown = await manager.existsBy(Member, { email });
      if (!isKnown && !this.signUp.isOpen) return challenge;

      await this.mailer.queue(manager, {
        kind: SIGN_IN_MAIL,
        tenantId: null,
        to: email,
        subject: isKnown ? 'Sign in to Ropeline' : 'Finish signing up for Ropeline',
        letter: {
          highlight: { label: 'Your code', value: code },
          body: `Type this code where you asked for it, or use the button. Either works once, for ${SIGN_IN_MINUTES} minutes.`,
          button: { label: isKnown ? 'Sign in' : 'Sign up', url: this.urls.signIn(token, undefined, next) },
          footer: 'If you did not ask for this, ignore it. Never pass the code or the link to anyone.',
        },
      });
      return challenge;
    });
    const [challenge] = await Promise.all([begun, sleep(LEAST_REPLY_MS)]);
    return challenge;
  }

  finish(challenge: string, code: string): Promise<Subject | undefined> {
    return spendCode(this.dataSource.manager, challenge, code);
  }
}
