/** What makes one record dearer to write than another. */
export interface Bulk {
  metadata: object;
  /** Rows in other tables, such as one for each tag. */
  extraRows: number;
}

export const STEP_OPERATIONS = 50;

/** Measured costs, each as the bytes of metadata that take as long to write. */
const [RECORD, EXTRA_ROW, DELIVERY] = [800, 120, 400];
/** Enough for 1,000 ordinary records with two webhooks, which is about a third of a second of the embedded database's time. */
const FULL = 2_000_000;

/** Weighs the work of one transaction. A record is written once, however many operations it has, and so is its metadata. */
export class Part {
  private readonly documents = new Set<object>();
  private weight = 0;

  get isFull(): boolean {
    return this.weight >= FULL;
  }

  add({ metadata, extraRows }: Bulk, webhooks: number): void {
    this.weight += RECORD + extraRows * EXTRA_ROW;
    if (this.documents.has(metadata)) return;
    this.documents.add(metadata);
    this.weight += JSON.stringify(metadata).length + webhooks * DELIVERY;
  }
}
