import { resolve } from 'node:path';
import { StartupError } from '@ropeline/errors';
import { email } from '@ropeline/fields';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';

const list = z.string().transform((value) => value.split(/[\s,]+/).filter(Boolean));

const addressRanges = list.refine(
  (entries) => entries.every((entry) => (/[.:]/.test(entry) && ipaddr.isValid(entry)) || ipaddr.isValidCIDR(entry)),
  'must be IP addresses or CIDR ranges, separated by commas',
);

const SENTINEL_PORT = 26_379;

const sentinels = list
  .transform((entries) => entries.map((entry) => URL.parse(`redis://${entry}`)))
  .refine(
    (urls) => urls.length > 0 && urls.every((url) => url?.hostname && url.href === `redis://${url.host}`),
    'must be like host:26379, separated by commas',
  )
  .transform((urls) =>
    urls.map((url) => ({ host: url!.hostname.replace(/[[\]]/g, ''), port: Number(url!.port || SENTINEL_PORT) })),
  );

function url(protocol: RegExp, example: string) {
  return z.string().refine((value) => protocol.test(URL.parse(value)?.protocol ?? ''), `must be a URL like ${example}`);
}

const smtpUrl = url(/^smtps?:$/, 'smtp://user:password@host:587').refine(
  (value) => /^smtps?:\/\/(?:(?:[^/?#%]|%[\da-f]{2})*@)?[^/?#@]+\/?$/i.test(value) || !URL.canParse(value),
  'must have a host and nothing after its port, with any / ? # or % in its login percent-encoded',
);

/** `Name <address>`, or only the address. */
const sender = z
  .string()
  .transform((value) => {
    const [, name = '', address = value] = /^\s*"?(.*?)"?\s*<(.*)>\s*$/.exec(value) ?? [];
    return { name, address: address.trim() };
  })
  .refine(
    ({ address }) => email.safeParse(address).success,
    'must be like hello@example.com or Acme <hello@example.com>',
  );

function oneOf<const Value extends string>(values: readonly Value[]) {
  return z.enum(values, `must be one of: ${values.join(', ')}`);
}

const environmentSchema = z
  .object({
    HOST: z.string().default('127.0.0.1'),
    PORT: z
      .string()
      .refine((value) => /^\d+$/.test(value) && Number(value) <= 65_535, 'must be a port number')
      .transform(Number)
      .default(3000),
    DATABASE_URL: url(/^postgres(?:ql)?:$/, 'postgres://user:password@host:5432/database').optional(),
    REDIS_URL: url(/^rediss?:$/, 'redis://host:6379').optional(),
    REDIS_CLUSTER: z.stringbool('must be true or false').default(false),
    REDIS_SENTINELS: sentinels.optional(),
    REDIS_SENTINEL_PASSWORD: z.string().optional(),
    ROPELINE_DATA_DIR: z
      .string()
      .default('.ropeline')
      .transform((path) => resolve(path)),
    ROPELINE_ADMIN_TOKEN: z
      .string()
      .regex(/^[!-~]{32,}$/, 'must be 32 or more ASCII characters, without spaces')
      .optional(),
    ROPELINE_PLANS: z.string().optional(),
    ROPELINE_PUBLIC_URL: url(/^https?:$/, 'https://api.example.com')
      .refine((value) => !/[?#]/.test(value), 'may have a path, but no query or fragment')
      .transform((value) => value.replace(/\/$/, ''))
      .optional(),
    ROPELINE_TRUST_PROXY: addressRanges.default([]),
    ROPELINE_REDIS_OUTAGE: oneOf(['local', 'allow', 'refuse']).default('local'),
    ROPELINE_WEBHOOK_ALLOW_HOSTS: list
      .refine(
        (hosts) => hosts.every((host) => /^[\w.:[\]-]+$/.test(host)),
        'must be host names or addresses, separated by commas',
      )
      .default([]),
    SMTP_URL: smtpUrl.optional(),
    ROPELINE_MAIL_FROM: sender.optional(),
    STRIPE_SECRET_KEY: z
      .string()
      .regex(/^(?!pk_)[!-~]+$/, 'must be a secret key, like sk_live_...')
      .optional(),
    STRIPE_WEBHOOK_SECRET: z
      .string()
      .regex(/^[!-~]+$/, "must be the webhook's signing secret, like whsec_...")
      .optional(),
    STRIPE_API_URL: url(/^https?:$/, 'http://127.0.0.1:12111').optional(),
    ROPELINE_SIGN_UP: oneOf(['closed', 'open']).default('closed'),
    LOG_LEVEL: oneOf(['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent']).default('info'),
  })
  .refine((config) => !config.SMTP_URL || config.ROPELINE_MAIL_FROM, {
    path: ['ROPELINE_MAIL_FROM'],
    error: 'is needed with SMTP_URL',
  })
  .refine((config) => config.ROPELINE_SIGN_UP === 'closed' || config.SMTP_URL, {
    path: ['ROPELINE_SIGN_UP'],
    error: 'can be open only with SMTP_URL, since people sign up by proving their email',
  })
  .refine((config) => !config.STRIPE_SECRET_KEY === !config.STRIPE_WEBHOOK_SECRET, {
    path: ['STRIPE_SECRET_KEY'],
    error: 'and STRIPE_WEBHOOK_SECRET are needed together',
  })
  .refine((config) => !config.REDIS_CLUSTER || config.REDIS_URL, { path: ['REDIS_CLUSTER'], error: 'needs REDIS_URL' })
  .refine((config) => !config.REDIS_SENTINELS || (config.REDIS_URL && !config.REDIS_CLUSTER), {
    path: ['REDIS_SENTINELS'],
    error: "needs REDIS_URL, with the primary's name for its host, and no REDIS_CLUSTER",
  });

export type Config = z.output<typeof environmentSchema>;

export const CONFIG = Symbol('Config');

/** An empty variable counts as unset. Messages never repeat a value, which may hold a password. */
export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const result = environmentSchema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (result.success) return result.data;
  throw new StartupError(result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
}
