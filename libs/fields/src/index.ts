export { bodyFor, queryInteger, type SchemasFor } from './input';
export { type JsonSchema, toJsonSchema } from './json-schema';
export { MAX_METADATA_BYTES, mergeMetadata, type Metadata, metadata, metadataSizeFault } from './metadata';
export { withPatch } from './patch';
export { clearable, clearableEmail, email, isStorable, label, normalizeEmail, text, webUrl } from './text';
export { instant, timestamp } from './time';
