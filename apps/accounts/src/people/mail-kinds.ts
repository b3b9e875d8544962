import type { MailKind } from '@ropeline/mail';

export const SIGN_IN_MINUTES = 15;
export const INVITATION_DAYS = 3;

export const SIGN_IN_MAIL: MailKind = {
  name: 'sign_in',
  audience: 'member',
  priority: 'urgent',
  allowance: { name: 'sign-in', perDay: 50, excess: 'drop' },
  expiresInSeconds: SIGN_IN_MINUTES * 60,
};

/** Anyone can invite any address, so this allowance is for all that a workspace sends to someone who has never opened it. */
export const INVITATION_MAIL: MailKind = {
  name: 'member_invitation',
  audience: 'member',
  priority: 'normal',
  allowance: { name: 'member-invitation', perDay: 10, excess: 'drop' },
  expiresInSeconds: INVITATION_DAYS * 86_400,
};
