import { Inject, Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { Setting, type WriteContext } from '@ropeline/database';
import { ApiError, StartupError } from '@ropeline/errors';
import { ALL_CAPS, Catalogue, type CatalogueFile, catalogueSchema, readCatalogue } from '@ropeline/plans';
import { DataSource, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { AccessChanges } from '../access/access-changes';
import { type Author, BY_OPERATOR } from '../audit/actor';
import { audit } from '../audit/audit-trail';
import { AUTH_OPTIONS, type AuthOptions } from '../auth-options';
import { hashSecret } from '../hash-secret';

const SUBJECT = 'catalogue';
const LOCK = 7_673_019;

interface Stored {
  revision: number;
  /** Null for the default plans, which follow the release. */
  file: CatalogueFile | null;
  isFromStart: boolean;
  /** Of the file that the last start found, by which the next one knows a change. */
  startHash: string | null;
}

const stored = new Setting<Stored>('plan_catalogue');

/**
 * Keeps this process's `Catalogue` the same as the database's, under the lease of `AccessChanges`.
 *
 * Whoever puts a workspace on a plan holds a shared lock, and whoever replaces the catalogue holds it alone. So no workspace is
 * ever on a plan that the catalogue lacks.
 */
@Injectable()
export class LiveCatalogue implements OnModuleInit {
  private revision = 0;
  private announced = 0;
  private loaded = 0;

  constructor(
    private readonly dataSource: DataSource,
    private readonly catalogue: Catalogue,
    private readonly changes: AccessChanges,
    @Inject(AUTH_OPTIONS) private readonly options: AuthOptions,
  ) {}

  async onModuleInit(): Promise<void> {
    const { file, isBuiltIn } = this.catalogue;
    const startHash = isBuiltIn ? null : hashSecret(JSON.stringify(file));
    const refuse = (fault: string) => new StartupError(`ROPELINE_PLANS: the catalogue ${fault}`);
    // Taking the variable away undoes only what the variable did.
    const stands = (last: Stored | undefined) =>
      last && (last.startHash === startHash || (isBuiltIn && !last.isFromStart));

    this.changes.listen((subject = SUBJECT) => {
      if (subject !== SUBJECT) return;
      this.announced += 1;
      // If it fails, the next request tries again.
      this.refresh().catch(() => undefined);
    });
    const last = await stored.read(this.dataSource.manager);
    if (last ? !stands(last) : !isBuiltIn) {
      await this.changes.make({ workspaceId: undefined, commitWith: [] }, SUBJECT, async (manager) => {
        const latest = await lockAndRead(manager);
        if (stands(latest)) return;
        await this.assertServes(manager, file, refuse);
        await store(manager, latest, { file: isBuiltIn ? null : file, isFromStart: true, startHash });
        if (latest) await auditChange(manager, BY_OPERATOR, file);
      });
    } else {
      const { data, error } = catalogueSchema.safeParse(last?.file ?? file);
      if (error) throw refuse(`that was applied last is not valid here. Name a file.\n${z.prettifyError(error)}`);
      await this.assertServes(this.dataSource.manager, data, refuse);
    }
    await this.refresh();
  }

  /** Whether a request may go by the catalogue as it is. A key that was just loaded may have a plan that is newer still. */
  isCurrent(plan?: string): boolean {
    const knowsPlan = plan === undefined || Object.hasOwn(this.catalogue.file.plans, plan);
    return knowsPlan && this.loaded === this.announced && this.changes.cachesAreCurrent;
  }

  async refresh(manager = this.dataSource.manager): Promise<void> {
    const { announced } = this;
    const latest = await stored.read(manager);
    // Two reads may end in either order.
    if (latest && latest.revision > this.revision) {
      this.revision = latest.revision;
      const { data, error } = catalogueSchema.safeParse(latest.file ?? readCatalogue(undefined).file);
      if (data) this.catalogue.replace(data);
      else
        new Logger('Plans').error(
          `Keeping the old catalogue. The new one is not valid here: ${z.prettifyError(error)}`,
        );
    }
    this.loaded = Math.max(this.loaded, announced);
  }

  /** Makes the catalogue the latest, and keeps it so until this transaction ends. */
  async hold(manager: EntityManager): Promise<void> {
    await manager.query(`SELECT pg_advisory_xact_lock_shared(${LOCK})`);
    await this.refresh(manager);
  }

  /** Resolves once the new catalogue holds in every process. */
  async replace(context: WriteContext & Author, file: CatalogueFile): Promise<void> {
    await this.changes.make(context, SUBJECT, async (manager) => {
      const latest = await lockAndRead(manager);
      await this.assertServes(manager, file, (fault) => new ApiError('CONFLICT', `The catalogue ${fault}`));
      await store(manager, latest, { file, isFromStart: false, startHash: latest?.startHash ?? null });
      await auditChange(manager, context, file);
    });
    await this.refresh();
  }

  private async assertServes(
    manager: EntityManager,
    file: CatalogueFile,
    refuse: (fault: string) => Error,
  ): Promise<void> {
    if (this.options.isSignUpOpen && ALL_CAPS.every((cap) => file.plans[file.default_plan]?.[cap] === undefined))
      throw refuse(
        `needs caps on its default plan while ROPELINE_SIGN_UP is open, or any stranger could fill the disk: ${ALL_CAPS.join(', ')}.`,
      );

    const missing = await manager.query<{ plan: string; workspaces: number }[]>(
      'SELECT plan, count(*)::int AS workspaces FROM workspaces WHERE plan <> ALL($1) AND deleted_at IS NULL GROUP BY plan ORDER BY plan',
      [Object.keys(file.plans)],
    );
    const list = missing.map(({ plan, workspaces }) => `"${plan}" (workspaces: ${workspaces})`).join(', ');
    if (list) throw refuse(`lacks plans that are still in use: ${list}. Keep each until nobody is on it.`);
  }
}

async function lockAndRead(manager: EntityManager): Promise<Stored | undefined> {
  await manager.query(`SELECT pg_advisory_xact_lock(${LOCK})`);
  return stored.read(manager);
}

function store(manager: EntityManager, last: Stored | undefined, next: Omit<Stored, 'revision'>): Promise<void> {
  return stored.write(manager, { ...next, revision: (last?.revision ?? 0) + 1 });
}

function auditChange(manager: EntityManager, by: Author, { default_plan, plans }: CatalogueFile): Promise<void> {
  return audit(manager, by, { action: 'catalogue.replaced', details: { default_plan, plans: Object.keys(plans) } });
}
