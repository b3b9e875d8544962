export { readList } from './cells';
export type { Contact } from './contact';
export { CSV_UPLOAD, CsvUploads, UploadedCsv } from './csv-uploads';
export { exportFile } from './export-file';
export { CONTACT_HEADINGS, type Format } from './format';
export { importFile, type Upload } from './import-file';
export { type ImportQuery, importQuerySchema, type ImportSummary, importSummarySchema } from './import.schemas';
export { importCompletedSchema } from './import-completed';
