import type { Allowance, MailKind } from '@ropeline/mail';

/** Whatever a stranger can set off by typing an address. */
const SIGN_UPS: Allowance = { name: 'sign-ups', perDay: 5, excess: 'drop' };

const kind = (name: string, priority: MailKind['priority'], allowance: Allowance): MailKind => ({
  name,
  audience: 'contact',
  priority,
  allowance,
});

export const KINDS = {
  confirmation: kind('confirmation', 'urgent', SIGN_UPS),
  link: kind('link', 'urgent', SIGN_UPS),
  welcome: kind('welcome', 'normal', SIGN_UPS),
  referral: kind('referral', 'normal', { name: 'referrals', perDay: 3, excess: 'drop' }),
  // It is what they joined for, so nobody else's mail may cost them it.
  invitation: {
    ...kind('invitation', 'bulk', { name: 'invitations', perDay: 2, excess: 'wait' }),
    expiresInSeconds: 14 * 86_400,
  },
  test: kind('test', 'urgent', { name: 'tests', perDay: 5, excess: 'drop' }),
};
