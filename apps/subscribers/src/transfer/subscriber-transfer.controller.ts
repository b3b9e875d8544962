import { Controller, Get, Post, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { FILE_UPLOAD, importSummarySchema, type Upload, UploadedContacts } from '@ropeline/transfer';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import { type SubscriberFilters, subscriberFiltersSchema } from '../subscribers/subscriber.schemas';
import { type SubscriberImportQuery, subscriberImportQuerySchema } from './subscriber-import.schemas';
import { SubscriberTransferService } from './subscriber-transfer.service';

@Controller('v1/waitlist/:key/subscribers')
export class SubscriberTransferController {
  constructor(private readonly transfer: SubscriberTransferService) {}

  @Post('import')
  @Endpoint({
    id: 'subscribers.import',
    summary: 'Import subscribers from a CSV file or an Excel workbook',
    description:
      'Join dates and the order are kept. No invitation or unsubscription is undone. It counts as one request.',
    access: 'subscribers:write',
    upload: FILE_UPLOAD,
    returns: importSummarySchema,
  })
  import(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @UploadedContacts() upload: Upload,
    @Query({ schema: subscriberImportQuerySchema }) query: SubscriberImportQuery,
  ) {
    return this.transfer.import(context, key, upload, query);
  }

  @Get('export')
  @Endpoint({
    id: 'subscribers.export',
    summary: 'Export subscribers as a CSV file',
    description:
      'Streams everyone who matches, in the order that they joined. Each position is as it stood during the export.',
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
