export interface Brand {
  /** Also the sender's name. */
  name: string;
  logoUrl?: string;
  /** As `#rrggbb`. */
  accent?: string;
}

export interface Link {
  label: string;
  url: string;
}

/** What a mail says, in the order that it is shown. All of it is plain text, from which the layout makes both parts. */
export interface Letter {
  /** Default: Ropeline's own, sent under the name in `ROPELINE_MAIL_FROM`. */
  brand?: Brand;
  /** Default: the subject. */
  heading?: string;
  /** One thing in large type, such as a position or a code. */
  highlight?: { label: string; value: string };
  /** A blank line starts a paragraph. Web addresses become links, so keep strangers' text out of it. */
  body: string;
  button?: Link;
  /** Why they get this mail. */
  footer?: string;
  privacyUrl?: string;
  /** Takes the one-click POST of RFC 8058, and shows a page at a GET. */
  unsubscribeUrl?: string;
  replyTo?: string;
}
