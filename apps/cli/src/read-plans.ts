import { StartupError } from '@ropeline/errors';
import { type CatalogueFile, readCatalogue } from '@ropeline/plans';
import { UsageError } from './connection';

/** Read here, and not only by the server, so that each fault has its line. */
export function readPlans(path: string): CatalogueFile {
  try {
    return readCatalogue(path, 'Nothing was applied').file;
  } catch (error) {
    throw error instanceof StartupError ? new UsageError(error.message) : error;
  }
}
