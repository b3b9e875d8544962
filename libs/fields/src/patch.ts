/** A copy of a record with these fields of a partial update: an omitted one stays, and `null` clears it. */
export function withPatch<Row extends object, Field extends keyof Row>(
  stored: Row,
  patch: Partial<Pick<Row, NoInfer<Field>>>,
  fields: readonly Field[],
): Row {
  const row = { ...stored };
  for (const field of fields) if (patch[field] !== undefined) row[field] = patch[field];
  return row;
}
