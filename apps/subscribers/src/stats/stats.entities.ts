import { type Change, KeyColumn } from '@ropeline/database';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Subscriber } from '../subscribers/subscriber.entity';
import { OF_WAITLIST } from '../waitlists/waitlist.entity';

abstract class Count {
  @PrimaryColumn('integer') @OF_WAITLIST waitlist_id!: number;
  @KeyColumn({ primary: true }) dimension!: 'day' | 'domain' | 'total' | 'imported day' | 'imported domain';
  @KeyColumn({ primary: true }) value!: string;
}

@Entity('sign_up_counts')
export class SignUpCount extends Count {
  @Column('integer') subscribers!: number;
}

/** Those who were imported count a second time, apart, because they converted no view. */
export function signUpCounts({ before, after }: Change<Subscriber>): SignUpCount[] {
  if (before && after) return [];
  const { waitlist_id, joined_at, referring_domain, is_imported } = (before ?? after)!;
  const subscribers = after ? 1 : -1;
  const counts = [
    { waitlist_id, dimension: 'day', value: joined_at.toISOString().slice(0, 10), subscribers },
    { waitlist_id, dimension: 'domain', value: referring_domain ?? '', subscribers },
  ] as const;
  const apart = is_imported
    ? counts.map((count) => ({ ...count, dimension: `imported ${count.dimension}` as const }))
    : [];
  return [...counts, ...apart];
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
