import type { Letter } from './letters/letter';

/** How many mails one inbox gets in a UTC day, from all workspaces together. A flood that uses up one leaves the others whole. */
export interface Allowance {
  name: string;
  perDay: number;
  /** What happens to a mail beyond that. */
  excess: 'drop' | 'wait';
}

/** Each has a queue of its own in every workspace. Urgent mail, which someone is waiting for, also has its own connections. */
export const PRIORITIES = ['urgent', 'normal', 'bulk'] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface MailKind {
  /** Stored with each mail, and shown in lists. */
  name: string;
  /** A workspace's suppressions and its suspension hold back mail to its contacts, but not to the people who run it. */
  audience: 'contact' | 'member';
  priority: Priority;
  allowance: Allowance;
  /** A mail that has not left by then never does. Default: three days. */
  expiresInSeconds?: number;
}

export interface NewMail {
  kind: MailKind;
  /** Null for mail that belongs to no workspace. It is never listed, and nothing is kept of it once it has left. */
  tenantId: number | null;
  /** A normalized address. */
  to: string;
  /** It is kept and listed, so it must hold no secret. */
  subject: string;
  /** It may hold secrets: it is erased once it has left, and only the sandbox shows it. */
  letter: Letter;
  /** What it comes from, such as a waitlist's key. */
  topic?: string;
}
