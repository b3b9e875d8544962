export { findOwnRecords } from './own-records';
export { erasureSchema, type PersonQuery, personQuerySchema, tracesSchema } from './person.schemas';
export { erasePerson, findTraces, MOST_OF_A_KIND, type Person, type RecordKind } from './traces';
