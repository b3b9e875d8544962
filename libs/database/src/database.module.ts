import { type DynamicModule, Module } from '@nestjs/common';
import { DataSource, EntityManager } from 'typeorm';
import { NamedLocks } from './named-locks';
import type { Database } from './open-database';
import { Purger } from './purging/purger';
import { Scheduler } from './scheduler';

/**
 * Stands in for `TypeOrmModule.forRoot`, which would close the database before the last flush at shutdown. It provides the
 * same tokens, so `TypeOrmModule.forFeature` and `@InjectRepository` work as usual.
 */
@Module({ providers: [Scheduler, Purger], exports: [Scheduler, Purger] })
export class DatabaseModule {
  /** @param database Left out where the apps are only described, not run. */
  static forRoot(database?: Database): DynamicModule {
    const providers = [
      { provide: DataSource, useFactory: () => database?.dataSource },
      { provide: EntityManager, useFactory: () => database?.dataSource.manager },
      { provide: NamedLocks, useFactory: () => database?.locks },
    ];
    return { module: DatabaseModule, global: true, providers, exports: providers };
  }
}
