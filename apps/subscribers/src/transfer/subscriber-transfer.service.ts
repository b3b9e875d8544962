import { Injectable, type StreamableFile } from '@nestjs/common';
import { AuditTrail, type RequestContext } from '@ropeline/auth';
import { ContactFile, exportFile, Importer, type ImportSummary, type Upload } from '@ropeline/transfer';
import { DataSource } from 'typeorm';
import { LineCopy } from '../ranking/line-copy';
import type { LinkedSubscriber, SubscriberFilters } from '../subscribers/subscriber.schemas';
import { hasWholeLine, SubscribersService } from '../subscribers/subscribers.service';
import { WaitlistsService } from '../waitlists/waitlists.service';
import { SUBSCRIBER_EVENTS } from '../writing/subscriber-events';
import { soughtBy, SUBSCRIBER_FINDERS, type SubscriberImport } from '../writing/operations';
import { SubscriberWriter } from '../writing/subscriber-writer';

import { standingOf } from './standing';
import { EXPORT_COLUMNS, IMPORTED_FIELDS, SUBSCRIBER_FORMAT } from './subscriber-format';
import type { SubscriberImportQuery } from './subscriber-import.schemas';

@Injectable()
export class SubscriberTransferService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly waitlists: WaitlistsService,
    private readonly subscribers: SubscribersService,
    private readonly writer: SubscriberWriter,
    private readonly importer: Importer,
    private readonly trail: AuditTrail,
  ) {}

  async import(
    context: RequestContext,
    key: string,
    upload: Upload,
    query: SubscriberImportQuery,
  ): Promise<ImportSummary> {
    const waitlist = await this.waitlists.get(context, key);
    await using file = await ContactFile.open(upload, SUBSCRIBER_FORMAT, query);
    const standing = await standingOf(file, waitlist, query.add_points);
    return await this.importer.run(context, file, {
      target: { resource: 'subscribers', waitlist: key },
      writer: this.writer,
      owner: waitlist.id,
      operationFor: (item): SubscriberImport => ({ op: 'import', existing: query.existing, ...standing.apply(item) }),
      resultOf: ({ effect, subscriber, previous, referrer }) => ({
        effect,
        record: subscriber,
        previous,
        affected: referrer,
      }),
      finders: SUBSCRIBER_FINDERS,
      soughtBy,
      shownFields: IMPORTED_FIELDS,
      warnings: standing.warnings,
      completedEvent: (payload) => SUBSCRIBER_EVENTS.create('import.completed', context.tenantId, payload),
    });
  }

  /** In the order of joining, which nothing changes while the export runs, and which an import keeps among equals. */
  async export(context: RequestContext, key: string, filters: SubscriberFilters): Promise<StreamableFile> {
    const waitlist = await this.waitlists.get(context, key);
    const target = { type: 'waitlist', id: key, name: waitlist.name };
    await this.trail.record(context, { action: 'export.started', target });
    const line = hasWholeLine(filters) ? await LineCopy.read(this.dataSource, context, waitlist.id) : undefined;
    const query = { ...filters, sort_by: 'date', sort_dir: 'asc' } as const;
    return exportFile<LinkedSubscriber>('subscribers', EXPORT_COLUMNS, (page) =>
      this.subscribers.page(context, waitlist, { ...query, ...page }, line),
    );
  }
}
