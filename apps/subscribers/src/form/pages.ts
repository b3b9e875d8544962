import type { LinkedSubscriber } from '../subscribers/subscriber.schemas';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { type Html, html } from '@ropeline/platform';
import { page } from './layout';
import { HONEYPOT } from './submission';

export interface FormState {
  email?: string;
  name?: string;
  ref?: string;
  referring_domain?: string;
  fault?: string;
}

export function formPage(waitlist: Waitlist, { email, name, ref, referring_domain, fault }: FormState): string {
  return listPage(
    waitlist,
    html`<h1>Join the waitlist</h1>
      <p>${ref ? 'A friend saved you a place in line.' : 'Sign up to get your place in line.'}</p>
      ${fault && html`<p class="fault" role="alert">${fault}</p>`}
      <form method="post">
        <label>Email <input type="email" name="email" value="${email}" autocomplete="email" required /></label>
        <label>Name (optional) <input name="name" value="${name}" autocomplete="name" maxlength="255" /></label>
        <input class="trap" name="${HONEYPOT}" autocomplete="off" />
        <input type="hidden" name="ref" value="${ref}" />
        <input type="hidden" name="referring_domain" value="${referring_domain}" />
        <button>Join</button>
      </form>`,
  );
}

/** Says nothing of the subscriber: anyone can type an address. */
export function repeatPage(waitlist: Waitlist): string {
  return listPage(
    waitlist,
    html`<h1>Already signed up</h1>
      <p>This address has joined before, so there is nothing more to do.</p>`,
  );
}

export function statusPage(waitlist: Waitlist, subscriber: LinkedSubscriber): string {
  const { status, position, referral_count: referrals, referral_url, status_url } = subscriber;
  if (status === 'unsubscribed')
    return listPage(
      waitlist,
      html`<h1>You have unsubscribed</h1>
        <p>You are no longer on this list.</p>`,
    );

  const standing =
    status === 'invited'
      ? html`<h1>You are invited</h1>
          <p>Your wait is over.</p>`
      : html`<h1>Your place in line <span class="position">#${position?.toLocaleString('en')}</span></h1>
          <p>
            Share your link${waitlist.referral_points > 0 && ', and move up with each friend who joins'}.
            ${referrals > 0 && `${referrals.toLocaleString('en')} ${referrals === 1 ? 'has' : 'have'} joined so far.`}
          </p>
          <p class="link">${referral_url}</p>
          <p>Keep this page to check on your place.</p>`;
  return listPage(
    waitlist,
    html`${standing}
      <form method="post" action="${status_url}/unsubscribe"><button class="quiet">Unsubscribe</button></form>`,
  );
}

export function errorPage(title: string, message: string): string {
  return page(
    title,
    html`<h1>${title}</h1>
      <p>${message}</p>`,
  );
}

function listPage({ name }: Waitlist, content: Html): string {
  return page(
    name,
    html`<p class="list">${name}</p>
      ${content}`,
  );
}
