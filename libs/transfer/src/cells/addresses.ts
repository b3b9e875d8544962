import { email } from '@ropeline/fields';

/** What comes along when text is copied from a page or a phone, and cannot be seen. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const PLAIN = /^[\w.+@-]*$/;
const WITH_NAME = /^([^<>]*)<([^<>]*)>[,;]?$/;
const LINK = /^mailto:([^?]*)/i;

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, '').trim();
}

/** An address as mail programs and web pages give it: with a name before it, as a link, or with a separator after it. */
export function readAddress(cell: string): { address: string; name?: string } {
  if (PLAIN.test(cell)) return { address: cell };
  const visible = withoutInvisible(cell);
  const [, before = '', inside = visible] = WITH_NAME.exec(visible) ?? [];
  const address = (LINK.exec(inside)?.[1]?.replaceAll('%40', '@') ?? inside).replace(/[,;]$/, '').trim();
  const name = before.trim().replace(/^(["'])(.*)\1$/, '$2');
  // What stands before the brackets may be the same address again, or somebody else's.
  if (name.includes('@')) return { address: name.toLowerCase() === address.toLowerCase() ? address : visible };
  return { address, name: name || undefined };
}

export function isAddress(cell: string): boolean {
  return cell.includes('@') && email.safeParse(readAddress(cell.trim()).address).success;
}
