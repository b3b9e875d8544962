import { Module } from '@nestjs/common';
import type { App } from '@ropeline/platform';
import { ActivityController } from './activity/activity.controller';
import { ActivityService } from './activity/activity.service';
import { LeadBatchesController } from './batches/lead-batches.controller';
import { ChangesController } from './changes/changes.controller';
import { ChangesService } from './changes/changes.service';
import { leadsSchema } from './leads.schema';
import { LeadsController } from './leads/leads.controller';
import { LeadsService } from './leads/leads.service';
import { LeadStatsController } from './stats/lead-stats.controller';
import { LeadStatsService } from './stats/lead-stats.service';
import { LeadTransferController } from './transfer/lead-transfer.controller';
import { LeadTransferService } from './transfer/lead-transfer.service';
import { LeadWriter } from './writing/lead-writer';

@Module({
  controllers: [
    LeadsController,
    ChangesController,
    LeadStatsController,
    ActivityController,
    LeadBatchesController,
    LeadTransferController,
  ],
  providers: [LeadsService, ChangesService, LeadStatsService, ActivityService, LeadTransferService, LeadWriter],
})
class LeadsModule {}

export const leadsApp: App = {
  name: 'leads',
  module: LeadsModule,
  schemas: [leadsSchema],
  tags: { leads: 'Contacts that a sales team works on.' },
};
