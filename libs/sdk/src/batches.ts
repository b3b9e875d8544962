const MAX_OPERATIONS = 1_000;
/** Leaves room under the server's 10 MB for what goes around the operations. */
const MAX_BYTES = 10_000_000;

/**
 * Sends any number of operations, a batch at a time as you iterate, and gives each one's result in order.
 *
 * @example
 * for await (const result of sendInBatches(all, (operations) => client.leads.batch({ operations }))) console.log(result.status);
 */
export async function* sendInBatches<Operation, Result>(
  operations: Iterable<Operation> | AsyncIterable<Operation>,
  send: (operations: Operation[]) => Promise<{ results: Result[] }>,
): AsyncGenerator<Result> {
  const encoder = new TextEncoder();
  let batch: Operation[] = [];
  let total = 0;
  for await (const operation of operations) {
    const size = encoder.encode(JSON.stringify(operation)).length + 1;
    if (batch.length === MAX_OPERATIONS || (batch.length > 0 && total + size > MAX_BYTES)) {
      yield* (await send(batch)).results;
      [batch, total] = [[], 0];
    }
    batch.push(operation);
    total += size;
  }
  if (batch.length > 0) yield* (await send(batch)).results;
}
