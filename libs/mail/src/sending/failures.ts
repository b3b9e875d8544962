/** Why all mail is waiting, in words for workspaces. The relay's own words may name its host or login, and go to the log. */
export const DELAY_CAUSES = {
  unreachable: 'The mail server cannot be reached, or is not taking mail just now.',
  insecure: 'No secure connection to the mail server could be made.',
  login_refused: "The mail server refuses Ropeline's login.",
  sender_refused: 'The mail server refuses mail from this sender.',
};
export type DelayCause = keyof typeof DELAY_CAUSES;

export type Failure = { detail: string } & (
  | { of: 'relay'; cause: DelayCause }
  /** `cause` is there where the operator must act, though other recipients may still get through. */
  | { of: 'mail'; outcome: 'later'; cause?: DelayCause }
  | { of: 'mail'; outcome: 'refused' | 'bounced' }
);

/** What nodemailer adds to its errors. */
interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

const [CLOSING, LOGIN_NEEDED, MAILBOX_FULL] = [421, 530, 552];

/** Many relays keep their objections to the sender until they are given a recipient. */
const ABOUT_SENDER =
  /\b5\.1\.[78]\b|\brelay(?:ing)? (?:access )?(?:denied|not)|unable to relay|\bsender\b|authenticat/i;
const ABOUT_SPACE = /\b5\.2\.2\b|\bquota\b|mailbox (?:is )?full/i;
const ABOUT_POLICY = /\b5\.[3-7]\.\d+\b/;
const ABOUT_TLS = /certificate|\bSSL\b|\bTLS\b/i;

/** Only a lasting refusal of the recipient's address is a bounce. */
export function judge(error: unknown): Failure {
  const { code, command, response = '', responseCode = 0, message } = error as SmtpError;
  const detail = (response || message)
    .slice(0, 500)
    .replace(/\p{Cc}+/gu, ' ')
    .toWellFormed();

  if (code === 'EAUTH' || responseCode === LOGIN_NEEDED) return { of: 'relay', cause: 'login_refused', detail };
  if ((code !== 'EENVELOPE' && code !== 'EMESSAGE') || responseCode === CLOSING)
    return { of: 'relay', cause: code === 'ETLS' || ABOUT_TLS.test(message) ? 'insecure' : 'unreachable', detail };
  if (responseCode === 0) return { of: 'mail', outcome: 'refused', detail };
  if (command === 'MAIL FROM')
    return { of: 'relay', cause: responseCode < 500 ? 'unreachable' : 'sender_refused', detail };
  if (responseCode < 500) return { of: 'mail', outcome: 'later', detail };
  if (command !== 'RCPT TO') return { of: 'mail', outcome: 'refused', detail };

  // The answer often quotes the address, which may hold any of these words.
  const words = response.replace(/\S+@\S+/g, '');
  if (ABOUT_SENDER.test(words)) return { of: 'mail', outcome: 'later', cause: 'sender_refused', detail };
  if (responseCode === MAILBOX_FULL || ABOUT_SPACE.test(words)) return { of: 'mail', outcome: 'later', detail };
  return { of: 'mail', outcome: ABOUT_POLICY.test(words) ? 'refused' : 'bounced', detail };
}
