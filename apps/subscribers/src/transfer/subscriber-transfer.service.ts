import { Injectable, type StreamableFile } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import {
  EXPORT_PAGE_ROWS,
  exportFile,
  importCompleted,
  importFile,
  type ImportQuery,
  type ImportSummary,
  type Upload,
} from '@ropeline/csv';
import type { Subscriber, SubscriberFilters } from '../subscribers/subscriber.schemas';
import { SubscribersService } from '../subscribers/subscribers.service';
import { WaitlistsService } from '../waitlists/waitlists.service';
import type { RosterOperation } from '../writing/roster';
import { RosterWriter } from '../writing/roster-writer';
import { EXPORT_COLUMNS, SUBSCRIBER_FORMAT } from './subscriber-format';

@Injectable()
export class SubscriberTransferService {
  constructor(
    private readonly waitlists: WaitlistsService,
    private readonly subscribers: SubscribersService,
    private readonly writer: RosterWriter,
  ) {}

  async import(caller: Caller, key: string, upload: Upload, query: ImportQuery): Promise<ImportSummary> {
    const { id } = await this.waitlists.get(caller, key);
    return importFile(upload, query, SUBSCRIBER_FORMAT, {
      writer: this.writer,
      owner: id,
      operationFor: (data): RosterOperation => ({ op: 'import', data }),
      riders: [...caller.riders, importCompleted(caller.tenantId, { resource: 'subscribers', waitlist: key })],
    });
  }

  /** In the order of joining, which nothing changes while the export runs, and which an import keeps among equals. */
  async export(caller: Caller, key: string, filters: SubscriberFilters): Promise<StreamableFile> {
    const waitlist = await this.waitlists.get(caller, key);
    const query = { ...filters, sort_by: 'date', sort_dir: 'asc', limit: EXPORT_PAGE_ROWS } as const;
    return exportFile<Subscriber>('subscribers', EXPORT_COLUMNS, (cursor) =>
      this.subscribers.page(waitlist, { ...query, cursor }),
    );
  }
}
