import { KeyColumn, TimeColumn } from '@ropeline/database';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('sign_ins')
@Index('sign_ins_by_secret', ['secret_hash', 'expires_at'])
export class SignIn {
  @KeyColumn({ primary: true }) token_hash!: string;
  /** Of the key or the operator's token. A sign-in ends when that does. */
  @KeyColumn() secret_hash!: string;
  @Column('boolean') is_operator!: boolean;
  @Column('boolean') is_link!: boolean;
  @TimeColumn() expires_at!: Date;
}

@Entity('access_changes')
export class AccessChange {
  @PrimaryColumn('integer') revision!: number;
  @Column('text') subject!: string;
}
