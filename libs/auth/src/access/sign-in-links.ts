import { randomBytes, randomInt } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { hashSecret } from '../hash-secret';
import { SignIn, SignInCode } from './access.entities';

const CODE_DIGITS = 8;
const CODE_TRIES = 5;

/** Whom a link or a session stands for. */
export type Subject = Pick<SignIn, 'secret_hash' | 'is_operator' | 'email' | 'member_id'>;
export const NOBODY: Subject = { secret_hash: null, is_operator: false, email: null, member_id: null };

/**
 * A link's token starts with its kind. The dashboard spends a `link` on sight. The others pass through mail and chat, whose
 * scanners open what they find, so it waits for a click.
 */
type LinkKind = 'link' | 'invite' | 'mail';
const LINK = /^(?:link|invite|mail)_/;

export function newToken(kind: LinkKind | 'session' | 'challenge'): string {
  return `${kind}_${randomBytes(24).toString('hex')}`;
}

/** Gives the token of a link that signs in once. One of the kind `mail` must go nowhere but to the subject's inbox. */
export async function createLink(
  manager: EntityManager,
  kind: LinkKind,
  subject: Partial<Subject>,
  seconds: number,
): Promise<{ token: string; expires_at: Date }> {
  const token = newToken(kind);
  const expires_at = new Date(Date.now() + seconds * 1000);
  const link = { token_hash: hashSecret(token), is_link: true, is_mailed: kind === 'mail', expires_at };
  await manager.insert(SignIn, { ...NOBODY, ...subject, ...link });
  return { token, expires_at };
}

export async function createCode(manager: EntityManager, linkToken: string) {
  const challenge = newToken('challenge');
  const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
  await manager.insert(SignInCode, {
    challenge_hash: hashSecret(challenge),
    link_hash: hashSecret(linkToken),
    code_hash: hashSecret(challenge + code),
    tries: 0,
  });
  return { challenge, code };
}

export async function spendLink(manager: EntityManager, token: string): Promise<Subject | undefined> {
  return LINK.test(token) ? spend(manager, hashSecret(token)) : undefined;
}

/** The try is counted before it is judged, in one statement, so that guesses sent together get no more than others. */
export async function spendCode(manager: EntityManager, challenge: string, code: string): Promise<Subject | undefined> {
  const [[tried]] = await manager.query<[Pick<SignInCode, 'link_hash' | 'code_hash'>[]]>(
    `UPDATE sign_in_codes SET tries = tries + 1 WHERE challenge_hash = $1 AND tries < ${CODE_TRIES} RETURNING link_hash, code_hash`,
    [hashSecret(challenge)],
  );
  return tried?.code_hash === hashSecret(challenge + code) ? spend(manager, tried.link_hash) : undefined;
}

/** Of two that race, only one deletes it. */
async function spend(manager: EntityManager, hash: string): Promise<Subject | undefined> {
  const [[link]] = await manager.query<[(Subject & Pick<SignIn, 'is_mailed'>)[]]>(
    `DELETE FROM sign_ins WHERE token_hash = $1 AND is_link AND expires_at > now()
     RETURNING secret_hash, is_operator, email, member_id, is_mailed`,
    [hash],
  );
  if (!link) return undefined;
  const { is_mailed, ...subject } = link;
  if (link.member_id) {
    await manager.query('UPDATE members SET last_seen_at = now() WHERE id = $1', [link.member_id]);
    // Whoever has seen another link for this member could otherwise still act under their name.
    await withdrawLinksFor(manager, link.member_id);
  }
  return is_mailed ? { ...subject, member_id: null } : subject;
}

/** Ends the member's links that were not mailed, and so have passed through other hands. */
export async function withdrawLinksFor(manager: EntityManager, member_id: string): Promise<void> {
  await manager.delete(SignIn, { member_id, is_link: true, is_mailed: false });
}

/**
 * Whoever makes an invitation that is not mailed has seen its link, which must not outlast their own access. A link made after
 * its member was last seen is no invitation but the operator's, and stays.
 */
export async function withdrawInvitationsBy(
  manager: EntityManager,
  workspaceId: string,
  actorId: string,
): Promise<void> {
  await manager.query(
    `DELETE FROM sign_ins link USING members member
     WHERE member.workspace_id = $1 AND member.invited_by->>'id' = $2 AND link.member_id = member.id
       AND link.is_link AND NOT link.is_mailed AND link.created_at <= coalesce(member.last_seen_at, 'infinity')`,
    [workspaceId, actorId],
  );
}
