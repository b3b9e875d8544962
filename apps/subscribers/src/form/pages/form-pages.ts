import { randomUUID } from 'node:crypto';
import { type Html, html } from '@ropeline/platform';
import { sends } from '../../mails/subscriber-mails';
import type { Waitlist } from '../../waitlists/waitlist.entity';
import { HONEYPOT, NONCE } from '../submission';
import { notice, page } from './layout';

export interface FormState {
  email?: string;
  name?: string;
  /** The other fields, as a name and a value each. */
  answers?: [string, string][];
  ref?: string;
  referring_domain?: string;
  isReferred?: boolean;
  /** Of the subscriber whom this browser signed up before. */
  statusUrl?: string;
  fault?: { path: string; message: string };
}

function hidden(name: string, value: string | undefined): Html | undefined {
  return value === undefined ? undefined : html`<input type="hidden" name="${name}" value="${value}" />`;
}

function wayBack(statusUrl: string | undefined): Html | undefined {
  if (!statusUrl) return undefined;
  return html`<p class="note">You have signed up before. <a href="${statusUrl}">See your place</a></p>`;
}

export function formPage(waitlist: Waitlist, state: FormState): string {
  const { email, name, answers = [], ref, referring_domain, isReferred, statusUrl, fault } = state;
  const isEmailWrong = fault?.path === 'email';
  // They are shown where one of them may be what has to be mended.
  const others = answers.map(([field, value]) =>
    isEmailWrong ? hidden(field, value) : html`<label>${field} <input name="${field}" value="${value}" /></label>`,
  );
  const message = isEmailWrong ? 'That does not look like an email address. Please check it.' : fault?.message;
  const alert = message && html`<p class="fault" id="fault" role="alert">${message}</p>`;
  return page(
    waitlist,
    html`${wayBack(statusUrl) ?? (isReferred && html`<p class="note">A friend saved you a place in line.</p>`)}
      <h1>Join the waitlist</h1>
      <p class="description">${waitlist.description ?? 'Sign up to get your place in line.'}</p>
      <form method="post">
        <label
          >Email
          <input
            type="email"
            name="email"
            value="${email}"
            autocomplete="email"
            required
            ${isEmailWrong && html`aria-invalid="true" aria-describedby="fault" autofocus`}
        /></label>
        ${isEmailWrong && alert}
        <label
          >Name <span>(optional)</span> <input name="name" value="${name}" autocomplete="name" maxlength="255"
        /></label>
        ${others} ${!isEmailWrong && alert}
        <input class="trap" name="${HONEYPOT}" autocomplete="off" />
        ${hidden('ref', ref)} ${hidden('referring_domain', referring_domain)} ${hidden(NONCE, randomUUID())}
        <button>Join</button>
      </form>`,
  );
}

/** Says nothing of the subscriber: anyone can type an address. */
export function repeatPage(waitlist: Waitlist, canMail: boolean): string {
  const text =
    canMail && sends(waitlist, 'link')
      ? 'This address has joined before, so we have sent it a link to its page. If it has not come in a few minutes, look in the spam folder.'
      : 'This address has joined before. To see its place, use the link that it was given, or the browser that it signed up in.';
  return page(waitlist, notice('mail', 'Already signed up', text));
}

export function closedPage(waitlist: Waitlist, statusUrl?: string, isRefusal = false): string {
  const text = 'It is not taking new sign-ups. Everyone who has joined keeps their place.';
  return page(waitlist, notice('lock', 'This waitlist is closed', text, wayBackIn(statusUrl, isRefusal)));
}

export function fullPage(waitlist: Waitlist, statusUrl?: string): string {
  const text =
    'Thank you for your interest. There is no room for new sign-ups just now, so please try again in a few days. Everyone who has joined keeps their place.';
  return page(waitlist, notice('lock', 'This waitlist is full for now', text, wayBackIn(statusUrl)));
}

/** @param isRefusal An address was sent, and it is not on the list. */
function wayBackIn(statusUrl: string | undefined, isRefusal = false) {
  const lookUp = html`<details ${isRefusal && html`open`}>
    <summary>Already on the list?</summary>
    <form method="post">
      <label>Email <input type="email" name="email" autocomplete="email" required /></label>
      ${isRefusal && html`<p class="fault" role="alert">That address is not on the list.</p>`}
      <button class="second">Find my place</button>
    </form>
  </details>`;
  return statusUrl ? html`<a class="button" href="${statusUrl}">See your place</a>` : lookUp;
}
