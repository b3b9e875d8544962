import { Controller, Get, Post, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import {
  CSV_UPLOAD,
  type ImportQuery,
  importQuerySchema,
  importSummarySchema,
  type Upload,
  UploadedCsv,
} from '@ropeline/transfer';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import { type SubscriberFilters, subscriberFiltersSchema } from '../subscribers/subscriber.schemas';
import { SubscriberTransferService } from './subscriber-transfer.service';

@Controller('v1/waitlist/:key/subscribers')
export class SubscriberTransferController {
  constructor(private readonly transfer: SubscriberTransferService) {}

  @Post('import')
  @Endpoint({
    id: 'subscribers.import',
    summary: 'Import subscribers from a CSV file',
    description:
      'Join dates and points are kept, and so the order. Nobody who unsubscribed is brought back. It counts as one request.',
    access: 'subscribers:write',
    upload: CSV_UPLOAD,
    returns: importSummarySchema,
  })
  import(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @UploadedCsv() upload: Upload,
    @Query({ schema: importQuerySchema }) query: ImportQuery,
  ) {
    return this.transfer.import(context, key, upload, query);
  }

  @Get('export')
  @Endpoint({
    id: 'subscribers.export',
    summary: 'Export subscribers as a CSV file',
    description:
      'Streams everyone who matches, in the order that they joined. Each position is as it stood when its row was read.',
    access: 'subscribers:read',
    returns: 'csv',
  })
  export(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @Query({ schema: subscriberFiltersSchema }) filters: SubscriberFilters,
  ) {
    return this.transfer.export(context, key, filters);
  }
}
