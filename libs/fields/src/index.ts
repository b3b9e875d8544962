export { clearableEmail, email, mailboxOf, normalizeEmail, soughtEmail } from './email';
export { newEtag } from './etag';
export { bodyFor, queryInteger, type SchemasFor } from './input';
export { type JsonSchema, toJsonSchema } from './json-schema';
export { MAX_METADATA_BYTES, mergeMetadata, type Metadata, metadata, metadataSizeFault } from './metadata';
export { withPatch } from './patch';
export { search, searchTerms, searchTextOf } from './search';
export { clearable, isStorable, label, text, webUrl } from './text';
export { instant, timestamp } from './time';
