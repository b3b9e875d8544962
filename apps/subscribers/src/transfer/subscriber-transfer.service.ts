import { Injectable, type StreamableFile } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { exportFile, importFile, type ImportQuery, type ImportSummary, type Upload } from '@ropeline/transfer';
import type { LinkedSubscriber, SubscriberFilters } from '../subscribers/subscriber.schemas';
import { SubscribersService } from '../subscribers/subscribers.service';
import { WaitlistsService } from '../waitlists/waitlists.service';
import { SUBSCRIBER_EVENTS } from '../writing/subscriber-events';
import type { SubscriberOperation } from '../writing/subscriber-rules';
import { SubscriberWriter } from '../writing/subscriber-writer';
import { EXPORT_COLUMNS, SUBSCRIBER_FORMAT } from './subscriber-format';

@Injectable()
export class SubscriberTransferService {
  constructor(
    private readonly waitlists: WaitlistsService,
    private readonly subscribers: SubscribersService,
    private readonly writer: SubscriberWriter,
  ) {}

  async import(context: RequestContext, key: string, upload: Upload, query: ImportQuery): Promise<ImportSummary> {
    const { id } = await this.waitlists.get(context, key);
    return importFile(context, upload, query, SUBSCRIBER_FORMAT, {
      writer: this.writer,
      owner: id,
      operationFor: (data): SubscriberOperation => ({ op: 'import', data }),
      completedEvent: (summary) =>
        SUBSCRIBER_EVENTS.create('import.completed', context.tenantId, {
          resource: 'subscribers',
          waitlist: key,
          ...summary,
        }),
    });
  }

  /** In the order of joining, which nothing changes while the export runs, and which an import keeps among equals. */
  async export(context: RequestContext, key: string, filters: SubscriberFilters): Promise<StreamableFile> {
    const waitlist = await this.waitlists.get(context, key);
    const query = { ...filters, sort_by: 'date', sort_dir: 'asc' } as const;
    return exportFile<LinkedSubscriber>('subscribers', EXPORT_COLUMNS, (page) =>
      this.subscribers.page(context, waitlist, { ...query, ...page }),
    );
  }
}
