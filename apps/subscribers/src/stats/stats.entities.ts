import { KeyColumn } from '@ropeline/database';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { OF_WAITLIST } from '../waitlists/waitlist.entity';

abstract class Count {
  @PrimaryColumn('integer') @OF_WAITLIST waitlist_id!: number;
  @KeyColumn({ primary: true }) dimension!: 'day' | 'domain' | 'total';
  @KeyColumn({ primary: true }) value!: string;
}

@Entity('sign_up_counts')
export class SignUpCount extends Count {
  @Column('integer') subscribers!: number;
}

/** Kept by the SQL function `log_views`, as visitors are. */
@Entity('view_counts')
export class ViewCount extends Count {
  @Column('bigint') views!: string;
  @Column('bigint') visitors!: string;
}

@Entity('visitors')
@Index('visitors_by_last_day', ['last_day'])
export class Visitor {
  @PrimaryColumn('integer') @OF_WAITLIST waitlist_id!: number;
  @KeyColumn({ primary: true }) pseudonym!: string;
  @Column('date') first_day!: string;
  @Column('date') last_day!: string;
}
