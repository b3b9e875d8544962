/** What makes one record dearer to write than another. */
export interface Bulk {
  metadata: object;
  /** Rows in other tables, such as one for each tag. */
  extraRows: number;
}

export const STEP_OPERATIONS = 50;

/** Measured costs, each as the bytes of metadata that take as long to write. */
const [RECORD, EXTRA_ROW, DELIVERY] = [800, 60, 400];
/** Enough for 1,000 ordinary records with two webhooks, which is about a third of a second of the embedded database's time. */
const PART = 2_000_000;

export function weightOf({ metadata, extraRows }: Bulk, webhooks: number): number {
  return RECORD + JSON.stringify(metadata).length + extraRows * EXTRA_ROW + webhooks * DELIVERY;
}

export function isFullPart(weight: number): boolean {
  return weight >= PART;
}
