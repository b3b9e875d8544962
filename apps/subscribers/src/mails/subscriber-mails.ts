import type { Change, Statement } from '@ropeline/database';
import { cancelMailsStatements, forgetMailsStatements, type NewMail } from '@ropeline/mail';
import type { Links } from '../subscribers/links';
import type { Subscriber } from '../subscribers/subscriber.entity';
import type { Waitlist } from '../waitlists/waitlist.entity';
import type { SubscriberOutcome } from '../writing/operations';
import { compose, type ComposedName } from './compose';
import { KINDS } from './kinds';

/** What a mail and its job cost to write, and how much of its text costs as much as one more small row. */
const [ROWS_A_MAIL, BYTES_A_ROW] = [6, 120];

/** An owner who has turned all four off sends their own, and that goes for the link too. */
export function sends({ mails }: Waitlist, name: ComposedName): boolean {
  return name === 'link' ? Object.values(mails).some(({ enabled }) => enabled) : mails[name].enabled;
}

function ownMailOf({ effect, milestone, subscriber }: SubscriberOutcome): ComposedName | undefined {
  if (milestone === 'link_requested') return subscriber.status === 'pending' ? 'confirmation' : 'link';
  if (milestone === 'pending') return 'confirmation';
  if (milestone === 'invited') return 'invitation';
  return milestone === 'confirmed' || effect === 'created' ? 'welcome' : undefined;
}

/** One of a kind for each person, and none that a later operation of the same batch has made untrue. */
export function mailsAfter(links: Links, outcomes: readonly SubscriberOutcome[]): NewMail[] {
  const mails = new Map<string, NewMail>();
  for (const outcome of outcomes) {
    const { line, effect, subscriber, referrer, isInBatch } = outcome;
    const { waitlist } = line;
    const add = (name: ComposedName | undefined, { id, status }: Subscriber) => {
      if (!name || !sends(waitlist, name)) return;
      const final = line.subscribers.find('id', id);
      if (final?.status !== status) return;
      // Only these fields, since a copy of the whole row would cost as much as the rest of the mail.
      const { subject, letter } = compose(name, waitlist, {
        name: final.name,
        status,
        position: line.positions.get(final.rank_key) ?? null,
        referral_count: final.referral_count,
        confirmed_at: final.confirmed_at,
        links: links.forMail(waitlist, final),
      });
      const kind = isInBatch ? { ...KINDS[name], priority: 'bulk' as const } : KINDS[name];
      const { tenant_id: tenantId, key: topic } = waitlist;
      mails.set(name + id, { kind, tenantId, topic, to: final.email, subject, letter });
    };
    add(ownMailOf(outcome), subscriber);
    if (referrer?.status === 'waiting' && effect !== 'deleted') add('referral', referrer);
  }
  return [...mails.values()];
}

/** In small rows, by which a batch is cut into parts. */
export function mailWeight(outcome: SubscriberOutcome): number {
  const name = ownMailOf(outcome);
  const mail = name && name !== 'link' ? outcome.line.waitlist.mails[name] : undefined;
  return mail?.enabled ? ROWS_A_MAIL + Math.ceil(mail.body.length / BYTES_A_ROW) : 0;
}

/** Deleting someone deletes their mails. Unsubscribing, or taking an invitation back, stops those that have not left. */
export function withdrawMailStatements(waitlists: Map<number, Waitlist>, changes: Change<Subscriber>[]): Statement[] {
  const recipients = (isAffected: (before: Subscriber, after?: Subscriber) => boolean | undefined) =>
    changes.flatMap(({ before, after }) => {
      if (!before || !isAffected(before, after)) return [];
      const { tenant_id, key } = waitlists.get(before.waitlist_id)!;
      return { tenantId: tenant_id, topic: key, email: before.email };
    });
  const isStopped = (before: Subscriber, after?: Subscriber) =>
    after && after.status !== before.status && (after.status === 'unsubscribed' || before.status === 'invited');
  return [...forgetMailsStatements(recipients((_, after) => !after)), ...cancelMailsStatements(recipients(isStopped))];
}
