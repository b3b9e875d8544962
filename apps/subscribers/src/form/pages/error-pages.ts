import type { ErrorBody } from '@ropeline/errors';
import { html } from '@ropeline/platform';
import { SAMPLE } from '../../subscribers/links';
import { UNCONFIRMED_DAYS } from '../../subscribers/subscriber.entity';
import type { Waitlist } from '../../waitlists/waitlist.entity';
import { closedPage, fullPage } from './form-pages';
import { notice, page } from './layout';

interface Whereabouts {
  waitlist?: Waitlist;
  token?: string;
  /** Where they can sign up, if anywhere. */
  formUrl?: string;
}

/** An error in a visitor's words. */
export function errorPage({ code, error, message, status_code }: ErrorBody, where: Whereabouts): string {
  const { waitlist } = where;
  if (code === 'NOT_FOUND') return missingPage(where);
  if (code === 'WAITLIST_CLOSED' && waitlist) return closedPage(waitlist, undefined, true);
  if (code === 'PLAN_LIMIT_REACHED' && waitlist) return fullPage(waitlist);
  if (code === 'INSUFFICIENT_SCOPE') {
    const text =
      "Nothing was saved, because this site may not send sign-ups to this waitlist. If the site is yours, add it to the waitlist's allowed sites.";
    return page(waitlist, notice('alert', 'This form is not connected yet', text));
  }
  if (status_code === 429)
    return page(waitlist, notice('alert', 'One moment', 'Too many requests just now. Please try again in a minute.'));
  return page(waitlist, notice('alert', error, message));
}

function missingPage({ waitlist, token, formUrl }: Whereabouts): string {
  if (!waitlist) {
    const text = 'It has ended, and its list was deleted with it. Or the link was not copied whole.';
    return page(undefined, notice('lock', 'This waitlist is gone', text));
  }
  // Its owner has not made it public, so nothing of it is shown.
  if (token === undefined)
    return page(
      undefined,
      notice(
        'lock',
        'This form is closed',
        'This waitlist is not taking sign-ups here. Everyone who has joined keeps their place.',
      ),
    );
  if (token === SAMPLE)
    return page(
      waitlist,
      notice(
        'check',
        'This link is a sample',
        "It comes from a test mail. A real subscriber's leads to their own page.",
      ),
    );
  const text = `If you have yet to confirm, use the link in your mail. Otherwise the sign-up was deleted, as one is that goes unconfirmed for ${UNCONFIRMED_DAYS} days, or the link was not copied whole.`;
  const again = formUrl !== undefined && html`<a class="button" href="${formUrl}">Sign up again</a>`;
  return page(waitlist, notice('alert', 'This link no longer works', text, again));
}
