import { Controller, Get, Post, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import {
  FILE_UPLOAD,
  type ImportQuery,
  importQuerySchema,
  importSummarySchema,
  type Upload,
  UploadedContacts,
} from '@ropeline/transfer';
import { Context, Endpoint } from '@ropeline/platform';
import { type LeadFilters, leadFiltersSchema } from '../leads/lead.schemas';
import { LeadTransferService } from './lead-transfer.service';

@Controller('v1/leads')
export class LeadTransferController {
  constructor(private readonly transfer: LeadTransferService) {}

  @Post('import')
  @Endpoint({
    id: 'leads.import',
    summary: 'Import leads from a CSV file or an Excel workbook',
    description:
      'Rows are upserted. An empty cell never erases a value, tags add up, and importing the same file again changes nothing. It counts as one request.',
    access: 'leads:write',
    upload: FILE_UPLOAD,
    returns: importSummarySchema,
  })
  import(
    @Context() context: RequestContext,
    @UploadedContacts() upload: Upload,
    @Query({ schema: importQuerySchema }) query: ImportQuery,
  ) {
    return this.transfer.import(context, upload, query);
  }

  @Get('export')
  @Endpoint({
    id: 'leads.export',
    summary: 'Export leads as a CSV file',
    description: 'Streams every lead that matches, oldest first. Notes and activity are not in it.',
    access: 'leads:read',
    returns: 'csv',
  })
  export(@Context() context: RequestContext, @Query({ schema: leadFiltersSchema }) filters: LeadFilters) {
    return this.transfer.export(context, filters);
  }
}
