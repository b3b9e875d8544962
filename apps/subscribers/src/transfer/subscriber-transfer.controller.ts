import { Controller, Get, Post, Query } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import { type ImportQuery, importQuerySchema, importSummarySchema, type Upload } from '@ropeline/csv';
import { CurrentCaller, Endpoint, PathParam, UploadedCsv } from '@ropeline/platform';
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
    takesFile: true,
    returns: importSummarySchema,
  })
  import(
    @CurrentCaller() caller: Caller,
    @PathParam('key') key: string,
    @UploadedCsv() upload: Upload,
    @Query({ schema: importQuerySchema }) query: ImportQuery,
  ) {
    return this.transfer.import(caller, key, upload, query);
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
    @CurrentCaller() caller: Caller,
    @PathParam('key') key: string,
    @Query({ schema: subscriberFiltersSchema }) filters: SubscriberFilters,
  ) {
    return this.transfer.export(caller, key, filters);
  }
}
