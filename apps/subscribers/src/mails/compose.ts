import type { Letter } from '@ropeline/mail';
import { takesReferrals } from '../subscribers/links';
import { UNCONFIRMED_DAYS } from '../subscribers/subscriber.entity';
import type { LinkedSubscriber } from '../subscribers/subscriber.schemas';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { type MailName, withoutSharing, type Wording } from './mail-settings';
import { fill, type Variable } from './template';

export interface Addressee extends Pick<
  LinkedSubscriber,
  'name' | 'status' | 'position' | 'referral_count' | 'confirmed_at'
> {
  links: Pick<LinkedSubscriber, 'referral_url' | 'status_url' | 'confirm_url'>;
}

/** The owner's four, and the one that answers a repeated sign-up. */
export type ComposedName = MailName | 'link';

/** Letters, with no room for a pitch, a phone number or a domain. */
const PLAIN_NAME = /^(?!.*\.\p{L}{2})\p{L}[\p{L}\p{M} .'’-]{0,49}$/u;

const NUMBERS = new Intl.NumberFormat('en');

const NOT_YOU = `Not you? Then ignore this mail, and the address will be deleted within ${UNCONFIRMED_DAYS} days.`;

const LINK_SUBJECT = 'Your link to {{ waitlist }}';
const LINK_WORDING: Wording = {
  subject: LINK_SUBJECT,
  body: 'This address was entered again, and it is on the list already. Here is the way back to your page.',
};
const COME_BACK_WORDING: Wording = {
  subject: LINK_SUBJECT,
  body: 'This address was entered again, after it had unsubscribed. If you would like your place back, you can rejoin from your page. Otherwise there is nothing to do.',
};

/** The layout adds each mail's button, so no wording can leave out the link that it is sent for. */
export function compose(
  name: ComposedName,
  waitlist: Waitlist,
  addressee: Addressee,
): { subject: string; letter: Letter } {
  const linkWording = addressee.status === 'unsubscribed' ? COME_BACK_WORDING : LINK_WORDING;
  const wording = name === 'link' ? linkWording : waitlist.mails[name];
  const { subject, body } = takesReferrals(waitlist) ? wording : withoutSharing(wording);
  const values = variablesOf(waitlist, addressee);
  return {
    subject: fill(subject, values),
    letter: {
      brand: {
        name: waitlist.name,
        logoUrl: waitlist.logo_url ?? undefined,
        accent: waitlist.accent_color ?? undefined,
      },
      highlight: values.position ? { label: 'Your place in line', value: `#${values.position}` } : undefined,
      body: fill(body, values),
      button: buttonOf(name, values),
      footer: name === 'confirmation' ? NOT_YOU : 'You get this because this address joined our waitlist.',
      privacyUrl: waitlist.privacy_url ?? undefined,
      unsubscribeUrl: `${values.status_url}/unsubscribe`,
      replyTo: waitlist.reply_to ?? undefined,
    },
  };
}

function buttonOf(name: ComposedName, values: Record<Variable, string>): Letter['button'] {
  if (name === 'confirmation') return { label: 'Confirm my email', url: values.confirm_url };
  if (name === 'invitation' && values.invitation_url) return { label: 'Get started', url: values.invitation_url };
  return { label: values.position ? 'See my place' : 'Open my page', url: values.status_url };
}

/** Anyone can sign up a stranger under any name, so it is used only once the inbox's owner has confirmed. */
function variablesOf(waitlist: Waitlist, addressee: Addressee): Record<Variable, string> {
  const name = addressee.confirmed_at && addressee.name && PLAIN_NAME.test(addressee.name) ? addressee.name : '';
  return {
    waitlist: waitlist.name,
    name,
    first_name: name.split(' ')[0]!,
    position: addressee.position ? NUMBERS.format(addressee.position) : '',
    referral_count: NUMBERS.format(addressee.referral_count),
    referral_url: addressee.links.referral_url,
    status_url: addressee.links.status_url,
    confirm_url: addressee.links.confirm_url ?? '',
    invitation_url: (addressee.status === 'invited' && waitlist.invitation_url) || '',
  };
}
