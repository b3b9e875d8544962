import { type Html, html } from '@ropeline/platform';
import { takesReferrals } from '../../subscribers/links';
import { UNCONFIRMED_DAYS } from '../../subscribers/subscriber.entity';
import type { LinkedSubscriber, WholeSubscriber } from '../../subscribers/subscriber.schemas';
import type { Waitlist } from '../../waitlists/waitlist.entity';
import { LINK_PAUSE_MINUTES } from '../../writing/subscriber-rules';
import { notice, page, postButton, SHARING_SCRIPT } from './layout';

function isWithin(minutes: number, time: Date | null): boolean {
  return time !== null && Date.now() - time.getTime() < minutes * 60_000;
}

export function statusPage(waitlist: Waitlist, subscriber: WholeSubscriber): string {
  const { status, status_url } = subscriber;
  if (status === 'unsubscribed') {
    const text =
      'You are off this list, and will get no more mail from it. If that was a slip, you can have your place back.';
    return page(
      waitlist,
      notice('leave', 'You have unsubscribed', text, postButton(`${status_url}/rejoin`, 'Rejoin', 'second')),
    );
  }
  const content = { pending, waiting, invited }[status](waitlist, subscriber);
  return page(waitlist, content, html`<a href="${status_url}/unsubscribe">Unsubscribe</a>`);
}

/** Whoever typed the address can see this, so it never has the link that confirms. */
function pending(_waitlist: Waitlist, { email, status_url, link_requested_at }: WholeSubscriber): Html {
  const text = html`Open the mail to <strong>${email}</strong> and confirm, to take your place in line. The link works
    for ${UNCONFIRMED_DAYS} days from your sign-up.`;
  const again = isWithin(LINK_PAUSE_MINUTES, link_requested_at)
    ? html`<p class="note" role="status">Sent again. Look in your spam folder too.</p>`
    : postButton(`${status_url}/resend`, 'Send it again', 'second');
  return notice('mail', 'Check your inbox', text, again);
}

function waiting(waitlist: Waitlist, subscriber: WholeSubscriber): Html {
  const { position, confirmed_at } = subscriber;
  const ahead = position! - 1;
  const standing = ahead === 0 ? 'You are first.' : `${count(ahead, 'person is', 'people are')} ahead of you.`;

  return html`${isWithin(1, confirmed_at) && html`<p class="note" role="status">Your email is confirmed.</p>`}
    <h1 class="place">Your place in line <span class="position">#${position!.toLocaleString('en')}</span></h1>
    <p>${standing} Keep this page to check on your place.</p>
    ${takesReferrals(waitlist) && sharing(waitlist, subscriber)}
    ${waitlist.closed && html`<p class="note">This waitlist is closed to new sign-ups. You keep your place.</p>`}`;
}

function sharing({ name, referral_points }: Waitlist, { referral_url, referral_count }: WholeSubscriber): Html {
  const [url, pitch] = [referral_url, `Join me on the waitlist for ${name}`].map(encodeURIComponent);
  const networks = Object.entries({
    Email: `mailto:?subject=${pitch}&body=${url}`,
    WhatsApp: `https://wa.me/?text=${pitch}%20${url}`,
    X: `https://x.com/intent/post?text=${pitch}&url=${url}`,
    LinkedIn: `https://www.linkedin.com/sharing/share-offsite/?url=${url}`,
  }).map(([label, href]) => html`<a class="button" href="${href}" target="_blank" rel="noreferrer">${label}</a>`);
  return html`<section>
    <h2>${referral_points > 0 ? 'Move up the line' : 'Tell your friends'}</h2>
    <p>
      Share your link${referral_points > 0 && ', and move up with each friend who joins'}.
      ${referral_count > 0 && html`<strong>${count(referral_count, 'has', 'have')} joined so far.</strong>`}
    </p>
    <div class="link">${referral_url}</div>
    <button id="copy" aria-live="polite" hidden>Copy link</button>
    <div class="networks">${networks}<button id="share" hidden>Share</button></div>
    ${SHARING_SCRIPT}
  </section>`;
}

function invited({ invitation_url }: Waitlist): Html {
  const next = invitation_url !== null && html`<a class="button" href="${invitation_url}">Get started</a>`;
  return notice('check', 'You are invited', 'Your wait is over. Thank you for your patience.', next);
}

export function confirmPage(waitlist: Waitlist, { email, confirm_url }: LinkedSubscriber): string {
  const text = html`One tap, and <strong>${email}</strong> has its place in line.`;
  return page(waitlist, notice('mail', 'Confirm your email', text, postButton(confirm_url!, 'Confirm')));
}

export function unsubscribePage(waitlist: Waitlist, { email, status_url }: LinkedSubscriber): string {
  const text = html`<strong>${email}</strong> will leave this list, and get no more mail from it.`;
  const content = notice('leave', 'Leave the waitlist?', text, postButton(`${status_url}/unsubscribe`, 'Unsubscribe'));
  return page(waitlist, content, html`<a href="${status_url}">Keep my place</a>`);
}

function count(number: number, one: string, many: string): string {
  return `${number.toLocaleString('en')} ${number === 1 ? one : many}`;
}
