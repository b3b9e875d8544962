export { readList } from './cells/lists';
export { bare, isPlaceholder, spellings, yesOrNo } from './cells/words';
export type { Contact } from './columns/contact';
export type { Format } from './columns/format';
export { CONTACT_HEADINGS } from './columns/headings';
export { exportFile } from './export-file';
export { FILE_UPLOAD, type Upload, UploadedContacts } from './files/file-uploads';
export { ContactFile } from './importing/contact-file';
export { allowedChanges, type Existing } from './importing/existing';
export { importCompletedSchema } from './importing/import-completed';
export {
  type ImportQuery,
  importQuerySchema,
  type ImportSummary,
  importSummarySchema,
  type ImportWarning,
} from './importing/import.schemas';
export { Importer } from './importing/importer';
export { eraseFailedRowsStatement, findFailedRows, type RowsAbout } from './records/rows-about';
export { TRANSFER_TABLES, TRANSFER_TAGS, TransferModule } from './transfer.module';
