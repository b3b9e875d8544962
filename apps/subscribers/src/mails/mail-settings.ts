import type { ValueTransformer } from 'typeorm';

export const MAIL_NAMES = ['confirmation', 'welcome', 'referral', 'invitation'] as const;
export type MailName = (typeof MAIL_NAMES)[number];

export interface Wording {
  subject: string;
  body: string;
}

export type MailSettings = Record<MailName, Wording & { enabled: boolean }>;

/** Null brings the default wording back. */
export type MailSettingsPatch = Partial<
  Record<MailName, { enabled?: boolean; subject?: string | null; body?: string | null }>
>;

const GREETING = 'Hi {{ first_name | default: "there" }},';

const THANKS = `${GREETING}\n\nThanks for joining. We will write as soon as it is your turn.`;

const DEFAULT_WORDING: Record<MailName, Wording> = {
  confirmation: {
    subject: 'Confirm your place on {{ waitlist }}',
    body: 'You are one step away. Confirm that this is your address, and we will hold your place in line.',
  },
  welcome: {
    subject: 'You are on the list for {{ waitlist }}',
    body: `${THANKS}\n\nWant to get in sooner? Each friend who joins through your own link moves you up.\n\n{{ referral_url }}`,
  },
  referral: {
    subject: 'A friend joined {{ waitlist }} through your link',
    body: `${GREETING}\n\nThank you for spreading the word. Friends who have joined through you so far: {{ referral_count }}.\n\nHere is your link, to keep it going.\n\n{{ referral_url }}`,
  },
  invitation: {
    subject: 'Your invitation to {{ waitlist }}',
    body: `${GREETING}\n\nThe wait is over, and we would love to have you. Thank you for your patience.`,
  },
};

/** The default welcome, less its call to share a link. An owner's own words stay as they are. */
export function withoutSharing(wording: Wording): Wording {
  return wording.body === DEFAULT_WORDING.welcome.body ? { ...wording, body: THANKS } : wording;
}

function forEachMail<Value>(valueOf: (name: MailName) => Value): Record<MailName, Value> {
  return Object.fromEntries(MAIL_NAMES.map((name) => [name, valueOf(name)])) as Record<MailName, Value>;
}

export function defaultMails(enabled: boolean): MailSettings {
  return forEachMail((name) => ({ enabled, ...DEFAULT_WORDING[name] }));
}

export function withMailPatch(stored: MailSettings, patch: MailSettingsPatch): MailSettings {
  return forEachMail((name) => {
    const { enabled, subject, body } = { ...stored[name], ...patch[name] };
    return { enabled, subject: subject ?? DEFAULT_WORDING[name].subject, body: body ?? DEFAULT_WORDING[name].body };
  });
}

/** Only what differs from the defaults is stored, since every write of subscribers reads it. */
export const AS_CHANGES: ValueTransformer = {
  from: (stored: MailSettingsPatch) => withMailPatch(defaultMails(false), stored),
  to: (mails: MailSettings | undefined) =>
    mails &&
    forEachMail((name) => {
      const own = (field: keyof Wording) =>
        mails[name][field] === DEFAULT_WORDING[name][field] ? undefined : mails[name][field];
      return { enabled: mails[name].enabled, subject: own('subject'), body: own('body') };
    }),
};
