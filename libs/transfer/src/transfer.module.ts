import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { Tables } from '@ropeline/database';
import { FileUploads } from './files/file-uploads';
import { Importer } from './importing/importer';
import { MIGRATIONS } from './migrations';
import { Import, ImportRow } from './records/import.entities';
import { ImportsController } from './records/imports.controller';
import { ImportsService } from './records/imports.service';
import { Recorder } from './records/recorder';

const ENTITIES = [Import, ImportRow];

/** An app that imports files lists these before its own tables, and the tags with its own. */
export const TRANSFER_TABLES: Tables = { owner: 'transfer', entities: ENTITIES, migrations: MIGRATIONS };
export const TRANSFER_TAGS = { imports: 'The record of each import of leads or subscribers.' };

@Module({
  imports: [TypeOrmModule.forFeature(ENTITIES)],
  controllers: [ImportsController],
  providers: [FileUploads, Importer, Recorder, ImportsService],
  exports: [Importer],
})
export class TransferModule {}
