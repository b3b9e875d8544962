export { cancelMailsStatements, eraseMailsStatement, findMails, forgetMailsStatements, forgetTopic } from './erasure';
export { DEFAULT_ACCENT, inkOn } from './letters/colors';
export type { Brand, Letter } from './letters/letter';
export { render } from './letters/render';
export type { Allowance, MailKind, NewMail } from './mail';
export { MAIL_TABLES, MAIL_TAGS, MailModule } from './mail.module';
export { Mailer } from './mailer';
export { mailSchema, suppressionSchema } from './records/mail.schemas';
export { testRelay } from './sending/test-relay';
