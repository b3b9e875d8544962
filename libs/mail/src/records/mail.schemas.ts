import { BY_CREATION, pageParameters, type Sort } from '@ropeline/database';
import { email, soughtEmail, text, timestamp } from '@ropeline/fields';
import { z } from 'zod';
import { render } from '../letters/render';
import { type Mail, MAIL_STATES, SUPPRESSION_REASONS } from '../mail.entities';
import { DELAY_CAUSES, type DelayCause } from '../sending/failures';

const mailState = z.enum(MAIL_STATES).meta({ id: 'MailState' });

export const mailSchema = z
  .object({
    id: z.string().describe('Also the start of its `Message-ID`.'),
    kind: z.string().describe('Such as `confirmation`, `welcome`, `referral`, `invitation`, `link` or `test`.'),
    topic: z.string().nullable().describe("For a waitlist's mail, its key."),
    email: z.string().describe('The recipient.'),
    subject: z.string(),
    state: mailState.describe(
      "`sent` means that the mail server took it. A `limited` one was past its inbox's daily allowance, and a `cancelled` one's recipient unsubscribed first.",
    ),
    error: z.string().nullable().describe('Why it failed, or is still waiting.'),
    text: z.string().nullable().describe('This and `html` are there only in the sandbox.'),
    html: z.string().nullable(),
    created_at: timestamp,
    sent_at: timestamp.nullable(),
  })
  .meta({ id: 'Mail' });
export type ShownMail = z.infer<typeof mailSchema>;

/** A real mail's links are its recipient's secrets. */
export function showMail({ letter, ...mail }: Mail): ShownMail {
  return {
    ...mail,
    ...(letter && mail.state === 'sandbox' ? render(mail.subject, letter) : { text: null, html: null }),
  };
}

export const mailQuerySchema = z.strictObject({
  email: soughtEmail.optional(),
  state: mailState.optional(),
  kind: text(100).optional(),
  topic: text(100).optional().describe("A waitlist's key."),
  ...pageParameters(BY_CREATION),
});
export type MailQuery = z.output<typeof mailQuerySchema>;

export const mailStatusSchema = z
  .object({
    configured: z.boolean().describe('Whether the operator has set `SMTP_URL`.'),
    from: z.string().nullable().describe("The sender's address."),
    queued: z.int().describe("How many of this workspace's mails are waiting."),
    delay: z
      .object({ cause: z.enum(Object.keys(DELAY_CAUSES) as DelayCause[]), message: z.string(), since: timestamp })
      .meta({ id: 'MailDelay' })
      .nullable()
      .describe('Why mail is not leaving. It goes once that is mended.'),
  })
  .meta({ id: 'MailStatus' });
export type MailStatus = z.infer<typeof mailStatusSchema>;

export const recipientSchema = z.strictObject({ email });
export type RecipientBody = z.output<typeof recipientSchema>;

export const relayTestSchema = z
  .object({ sent: z.boolean(), detail: z.string().describe("The mail server's answer, or what went wrong.") })
  .meta({ id: 'RelayTest' });
export type RelayTest = z.infer<typeof relayTestSchema>;

const reason = z.enum(SUPPRESSION_REASONS);

export const suppressionSchema = z
  .object({
    email: z.string(),
    reason: reason.describe('A `bounce` stops this spelling alone. The others stop every spelling of the inbox.'),
    created_at: timestamp,
  })
  .meta({ id: 'Suppression' });

export const newSuppressionSchema = z.strictObject({ email, reason: reason.default('manual') });
export type NewSuppression = z.output<typeof newSuppressionSchema>;

export const SUPPRESSION_SORTS = {
  created_at: {
    terms: [
      { sql: 'created_at', type: 'timestamptz' },
      { sql: 'email', type: 'text' },
    ],
    direction: 'desc',
  },
} satisfies Record<string, Sort>;

export const suppressionQuerySchema = z.strictObject({
  email: soughtEmail.optional(),
  ...pageParameters(SUPPRESSION_SORTS),
});
export type SuppressionQuery = z.output<typeof suppressionQuerySchema>;
