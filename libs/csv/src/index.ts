export { readList } from './cells';
export type { Contact } from './contact';
export { EXPORT_PAGE_ROWS, exportFile } from './export-file';
export { CONTACT_HEADINGS, type Format } from './format';
export { importFile, type Upload } from './import-file';
export { type ImportQuery, importQuerySchema, type ImportSummary, importSummarySchema } from './import.schemas';
export { fileTooLarge, MAX_FILE_BYTES, SpooledFile } from './spooled-file';
export { importCompleted } from './import-completed';
