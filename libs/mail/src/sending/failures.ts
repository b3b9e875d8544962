/** Why all mail is waiting, in words for workspaces. The relay's own words may name its host or login, and go to the log. */
export const DELAY_CAUSES = {
  unreachable: 'The mail server cannot be reached, or is not taking mail just now.',
  insecure: 'No secure connection to the mail server could be made.',
  login_refused: "The mail server refuses Ropeline's login.",
  sender_refused: 'The mail server refuses mail from this sender.',
};
export type DelayCause = keyof typeof DELAY_CAUSES;

export type Failure = { detail: string } &
  /** A connection that ends or stalls without a word may do so over this one mail. */
  (
    | { of: 'relay'; cause: DelayCause; isUnexplained?: boolean }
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
/** The operator's allowance at the relay, which comes back by the hour or the day. */
const ABOUT_VOLUME =
  /\b5\.4\.5\b|\b(?:sending|rate|daily|hourly) (?:limit|quota)|\btoo many (?:messages|e?mails)|\bper (?:hour|day)\b/i;
const ABOUT_ADDRESS = /\b5\.1\.\d+\b/;
const ABOUT_POLICY = /\b5\.[3-7]\.\d+\b|\bblocked\b|\bb(?:lack|lock)list|\bspam|\bpolicy\b|\bprohibit/i;
const ABOUT_TLS = /certificate|\bSSL\b|\bTLS\b/i;

/** Only a lasting refusal of the recipient's address is a bounce. */
export function judge(error: unknown): Failure {
  const { code, command, response = '', responseCode = 0, message } = error as SmtpError;
  const detail = (response || message)
    .slice(0, 500)
    .replace(/\p{Cc}+/gu, ' ')
    .toWellFormed();

  if (code === 'EAUTH' || responseCode === LOGIN_NEEDED) return { of: 'relay', cause: 'login_refused', detail };
  if ((code !== 'EENVELOPE' && code !== 'EMESSAGE') || responseCode === CLOSING) {
    if (code === 'ETLS' || ABOUT_TLS.test(message)) return { of: 'relay', cause: 'insecure', detail };
    return { of: 'relay', cause: 'unreachable', isUnexplained: responseCode === 0, detail };
  }
  if (responseCode === 0) return { of: 'mail', outcome: 'refused', detail };
  if (command === 'MAIL FROM')
    return { of: 'relay', cause: responseCode < 500 ? 'unreachable' : 'sender_refused', detail };
  if (responseCode < 500) return { of: 'mail', outcome: 'later', detail };

  // The answer often quotes the address, which may hold any of these words.
  const words = response.replace(/\S+@\S+/g, '');
  if (ABOUT_VOLUME.test(words)) return { of: 'mail', outcome: 'later', cause: 'sender_refused', detail };
  if (command !== 'RCPT TO') return { of: 'mail', outcome: 'refused', detail };
  if (ABOUT_SENDER.test(words)) return { of: 'mail', outcome: 'later', cause: 'sender_refused', detail };
  if (responseCode === MAILBOX_FULL || ABOUT_SPACE.test(words)) return { of: 'mail', outcome: 'later', detail };
  const isBounce = ABOUT_ADDRESS.test(words) || !ABOUT_POLICY.test(words);
  return { of: 'mail', outcome: isBounce ? 'bounced' : 'refused', detail };
}
