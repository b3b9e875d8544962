import { Module } from '@nestjs/common';
import type { App } from '@ropeline/platform';
import { leadsSchema } from './leads.schema';
import { LeadsController } from './leads/leads.controller';
import { LeadsService } from './leads/leads.service';
import { LeadWriter } from './writing/lead-writer';

@Module({ controllers: [LeadsController], providers: [LeadsService, LeadWriter] })
class LeadsModule {}

export const leadsApp: App = {
  name: 'leads',
  module: LeadsModule,
  schemas: [leadsSchema],
  tags: { leads: 'Contacts that a sales team works on.' },
};
