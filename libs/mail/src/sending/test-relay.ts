import { newId } from '@ropeline/database';
import type { Config } from '@ropeline/platform';
import type { RelayTest } from '../records/mail.schemas';
import { DELAY_CAUSES, judge } from './failures';
import { Relay, relaySettingsIn } from './relay';

const BODY = `The mail server took this message, so SMTP_URL and ROPELINE_MAIL_FROM are right.

Before a launch, look at this mail's original headers, and check that SPF, DKIM and DMARC all say "pass".`;

/** Sends one mail at once, past the queue, and tells what the relay answered. */
export async function testRelay(config: Config, email: string): Promise<RelayTest> {
  const settings = relaySettingsIn(config);
  if (!settings) return { sent: false, detail: 'Mail is off. Set SMTP_URL and ROPELINE_MAIL_FROM.' };
  const relay = new Relay(settings, 1);
  try {
    const message = { id: newId('mail'), email, subject: 'Ropeline can send mail', letter: { body: BODY } };
    return { sent: true, detail: await relay.send(message) };
  } catch (error) {
    const failure = judge(error);
    const cause = 'cause' in failure && failure.cause;
    return { sent: false, detail: `${cause ? DELAY_CAUSES[cause] : 'The mail was refused.'} ${failure.detail}` };
  } finally {
    relay.close();
  }
}
