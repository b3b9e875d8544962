import { pageParameters, type Sort } from '@ropeline/database';
import { bodyFor, clearable, clearableEmail, label, timestamp, webUrl } from '@ropeline/fields';
import { z } from 'zod';
import { mailSettingsPatchSchema, mailSettingsSchema } from '../mails/waitlist-mail.schemas';

export const waitlistSchema = z
  .object({
    key: z.string().describe('Names the waitlist in paths. It is public: landing pages show it.'),
    name: z.string(),
    signup_points: z.int().describe('What everyone starts with.'),
    referral_points: z.int().describe('What a referrer earns for each friend.'),
    form_enabled: z.boolean().describe('Opens the routes under `/s/{key}`, which need no API key.'),
    allowed_origins: z
      .array(z.string())
      .describe("Other sites that may post the form. `landing_url`'s site always may."),
    landing_url: z.string().nullable().describe('Where referral links lead. Default: the hosted form.'),
    redirect_url: z.string().nullable().describe('Where the form sends people afterwards. Default: their status page.'),
    double_opt_in: z.boolean().describe('Whether a sign-up is `pending` until it is confirmed from its inbox.'),
    closed: z.boolean().describe('Whether new sign-ups are refused.'),
    mails: mailSettingsSchema,
    reply_to: z.string().nullable().describe('Where replies to its mails go.'),
    description: z.string().nullable().describe('Shown on the hosted form.'),
    logo_url: z.string().nullable().describe('An image for its pages and mails.'),
    accent_color: z.string().nullable().describe('As `#rrggbb`, for its pages and mails.'),
    privacy_url: z.string().nullable().describe('Your privacy policy, linked from its pages and mails.'),
    invitation_url: z.string().nullable().describe('Where an invited person goes next.'),
    created_at: timestamp,
    updated_at: timestamp,
  })
  .meta({ id: 'Waitlist' });

const points = z.int().min(0).max(1e6);

const settings = {
  signup_points: points.optional().describe('Default: 50.'),
  referral_points: points.optional().describe('Default: 30.'),
  form_enabled: z.boolean().optional().describe('Default: false.'),
  allowed_origins: z
    .array(webUrl.overwrite((url) => URL.parse(url)?.origin ?? url))
    .max(100)
    .nullish(),
  landing_url: webUrl.nullish(),
  redirect_url: webUrl.nullish(),
  double_opt_in: z.boolean().optional().describe('Default: false.'),
  closed: z.boolean().optional().describe('Default: false.'),
  mails: mailSettingsPatchSchema.optional(),
  reply_to: clearableEmail.meta({ examples: ['hello@example.com'] }).optional(),
  description: clearable(1_000).optional(),
  logo_url: webUrl.nullish(),
  accent_color: z
    .string()
    .regex(/^#[\da-fA-F]{6}$/, 'Must be a colour like #3b4fd8')
    .nullish(),
  privacy_url: webUrl.nullish(),
  invitation_url: webUrl.nullish(),
};

export const newWaitlistSchema = bodyFor(waitlistSchema, { name: label(200), ...settings });
export type NewWaitlist = z.output<typeof newWaitlistSchema>;

export const waitlistPatchSchema = bodyFor(waitlistSchema, { name: label(200).optional(), ...settings });
export type WaitlistPatch = z.output<typeof waitlistPatchSchema>;

export const WAITLIST_SORTS = {
  created_at: {
    terms: [
      { sql: 'created_at', type: 'timestamptz' },
      { sql: 'key', type: 'text' },
    ],
    direction: 'desc',
  },
} satisfies Record<string, Sort>;

export const waitlistQuerySchema = z.strictObject(pageParameters(WAITLIST_SORTS));
export type WaitlistQuery = z.output<typeof waitlistQuerySchema>;
