import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { App } from '@ropeline/platform';
import { TRANSFER_TABLES, TRANSFER_TAGS, TransferModule } from '@ropeline/transfer';
import { ActivityController } from './activity/activity.controller';
import { Activity } from './activity/activity.entity';
import { ActivityService } from './activity/activity.service';
import { LeadBatchesController } from './batches/lead-batches.controller';
import { BulkController } from './bulk/bulk.controller';
import { BulkService } from './bulk/bulk.service';
import { ChangesController } from './changes/changes.controller';
import { ChangeGap, LeadDeletion, skipLostChanges } from './changes/changes.entities';
import { ChangesService } from './changes/changes.service';
import { Lead, LeadSequence, LeadTag } from './leads/lead.entity';
import { LeadsController } from './leads/leads.controller';
import { LeadsService } from './leads/leads.service';
import { MIGRATIONS } from './migrations';
import { LeadPersonController } from './person/lead-person.controller';
import { LeadPersonService } from './person/lead-person.service';
import { LeadCount, TagCount } from './stats/lead-count.entity';
import { LeadStatsController } from './stats/lead-stats.controller';
import { LeadStatsService } from './stats/lead-stats.service';
import { LeadTransferController } from './transfer/lead-transfer.controller';
import { LeadTransferService } from './transfer/lead-transfer.service';
import { LEAD_EVENTS } from './writing/lead-events';
import { LeadWriter } from './writing/lead-writer';

const ENTITIES = [LeadSequence, Lead, LeadTag, LeadCount, TagCount, LeadDeletion, ChangeGap, Activity];

@Module({
  imports: [TypeOrmModule.forFeature(ENTITIES), TransferModule],
  controllers: [
    LeadsController,
    ChangesController,
    LeadStatsController,
    ActivityController,
    LeadPersonController,
    LeadBatchesController,
    BulkController,
    LeadTransferController,
  ],
  providers: [
    LeadsService,
    ChangesService,
    BulkService,
    LeadStatsService,
    ActivityService,
    LeadPersonService,
    LeadTransferService,
    LeadWriter,
  ],
})
class LeadsModule {}

export const leadsApp: App = {
  name: 'leads',
  module: LeadsModule,
  isBuiltIn: true,
  tables: [
    TRANSFER_TABLES,
    { owner: 'leads', entities: ENTITIES, migrations: MIGRATIONS, afterRestore: skipLostChanges },
  ],
  categories: ['leads'],
  scopes: { 'leads:read': { category: 'leads' }, 'leads:write': { category: 'leads' } },
  events: [LEAD_EVENTS],
  tags: { leads: 'Contacts that a sales team works on.', ...TRANSFER_TAGS },
};
