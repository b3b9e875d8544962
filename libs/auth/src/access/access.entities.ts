import { KeyColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Member } from '../members/member.entity';

/** Someone who signs in as themselves. */
export interface Person {
  email: string;
  /** The one membership that is open to them, where they came by a link that was not mailed, and so proved no address. */
  member_id: string | null;
}

/** A browser's session, or a link that makes one. It stands for a key, the operator's token, or a person. */
@Entity('sign_ins')
@Index('sign_ins_by_secret', ['secret_hash', 'expires_at'])
@Index('sign_ins_by_email', ['email'], { where: 'email IS NOT NULL' })
@Index('sign_ins_by_member', ['member_id'], { where: 'member_id IS NOT NULL' })
export class SignIn {
  @KeyColumn({ primary: true }) token_hash!: string;
  /** Of the key or the operator's token. A sign-in ends when that does. */
  @KeyColumn({ nullable: true }) secret_hash!: string | null;
  @Column('boolean') is_operator!: boolean;
  @KeyColumn({ nullable: true }) email!: string | null;
  @KeyColumn({ nullable: true }) @ForeignKey(() => Member, { onDelete: 'CASCADE' }) member_id!: string | null;
  @Column('boolean') is_link!: boolean;
  /** Whoever has such a link has read the inbox, so its session is not held to `member_id`. */
  @Column('boolean', { default: false }) is_mailed!: boolean;
  @Column('text', { nullable: true }) user_agent!: string | null;
  @Column('text', { nullable: true }) address!: string | null;
  @TimeColumn({ default: () => 'now()' }) created_at!: Date;
  @TimeColumn() expires_at!: Date;
}

/** A way to spend a mailed link by typing. It works only beside the challenge, which the browser that asked for it holds. */
@Entity('sign_in_codes')
@Index('sign_in_codes_by_link', ['link_hash'])
export class SignInCode {
  @KeyColumn({ primary: true }) challenge_hash!: string;
  @KeyColumn() @ForeignKey(() => SignIn, { onDelete: 'CASCADE' }) link_hash!: string;
  /** Of the challenge and the code together, since a hash of a few digits alone would hide nothing. */
  @KeyColumn() code_hash!: string;
  @Column('integer') tries!: number;
}

@Entity('access_changes')
export class AccessChange {
  @PrimaryColumn('integer') revision!: number;
  @Column('text') subject!: string;
}
