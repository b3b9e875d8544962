import { ApiError, found } from './api-error';

interface Tagged {
  etag: string;
}

/**
 * The error for a write whose `If-Match` does not name the record as it is. A tag may have lost its quotes to a shell, or have
 * been marked weak by a compressing proxy.
 */
export function preconditionFault(
  record: Tagged | undefined,
  ifMatch: string | undefined,
  thing: string,
): ApiError | undefined {
  if (ifMatch === undefined) return undefined;
  const tags = ifMatch.split(',').map((tag) => tag.trim().replace(/^(?:W\/)?"(.*)"$/, '$1'));
  if (record && (ifMatch === '*' || tags.includes(record.etag))) return undefined;
  return new ApiError('PRECONDITION_FAILED', `The ${thing} has changed since it was read.`);
}

/** As `found`, for a record that must also satisfy the request's `If-Match`. Call it under the record's lock. */
export function matching<Row extends Tagged>(row: Row | null, ifMatch: string | undefined, thing: string): Row {
  const record = found(row, thing);
  const fault = preconditionFault(record, ifMatch, thing);
  if (fault) throw fault;
  return record;
}
