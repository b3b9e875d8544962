import { email, label } from '@ropeline/fields';
import { z } from 'zod';
import { MAIL_NAMES, type MailName } from './mail-settings';
import { LINK_VARIABLES, templateFault, TEXT_VARIABLES } from './template';

const [MAX_SUBJECT, MAX_BODY] = [200, 5_000];

const mailSchema = z
  .object({ enabled: z.boolean(), subject: z.string(), body: z.string() })
  .meta({ id: 'WaitlistMail' });

export const mailSettingsSchema = z
  .object({ confirmation: mailSchema, welcome: mailSchema, referral: mailSchema, invitation: mailSchema })
  .describe('They start on in a waitlist that is made while mail is configured.')
  .meta({ id: 'WaitlistMails' });

function template(maxLength: number, variables: readonly string[]) {
  return label(maxLength)
    .superRefine((text, context) => {
      const message = templateFault(text, variables);
      if (message) context.addIssue({ code: 'custom', message });
    })
    .nullish()
    .describe(`Plain text, with \`{{ variables }}\`: ${variables.join(', ')}. Null brings the default back.`);
}

/** A subject has no links, because it is kept and listed. */
export function wordingSchema(name: MailName) {
  const links = name === 'confirmation' ? ['confirm_url', 'status_url'] : LINK_VARIABLES;
  return z.strictObject({
    subject: template(MAX_SUBJECT, TEXT_VARIABLES),
    body: template(MAX_BODY, [...TEXT_VARIABLES, ...links]),
  });
}

const patchOf = (name: MailName) => wordingSchema(name).extend({ enabled: z.boolean().optional() }).optional();

export const mailSettingsPatchSchema = z.strictObject({
  confirmation: patchOf('confirmation'),
  welcome: patchOf('welcome'),
  referral: patchOf('referral'),
  invitation: patchOf('invitation'),
});

export const draftSchema = z.strictObject({
  kind: z.enum(MAIL_NAMES),
  subject: label(MAX_SUBJECT).nullish().describe('In place of the saved one. Null is the default wording.'),
  body: label(MAX_BODY).nullish(),
});
export type Draft = z.output<typeof draftSchema>;

export const testSchema = draftSchema.extend({ email });
export type Test = z.output<typeof testSchema>;

export const previewSchema = z
  .object({ subject: z.string(), text: z.string(), html: z.string() })
  .meta({ id: 'MailPreview' });
export type Preview = z.infer<typeof previewSchema>;

export const queuedTestSchema = z
  .object({ queued: z.boolean().describe('False where mail is not configured. `GET /v1/mails` tells how it went.') })
  .meta({ id: 'QueuedTest' });
export type QueuedTest = z.infer<typeof queuedTestSchema>;
