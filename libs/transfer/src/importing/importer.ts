import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import type { Finders, OperationWriter } from '@ropeline/batches';
import { type CommitHook, newId } from '@ropeline/database';
import { ApiError, withoutErrors } from '@ropeline/errors';
import { type Event, publishStatements } from '@ropeline/events';
import type { ContactData } from '../columns/format';
import { type ImportTarget, Recorder } from '../records/recorder';
import { type Chunk, Chunker } from './chunker';
import type { ContactFile } from './contact-file';
import type { ImportCompleted } from './import-completed';
import type { ImportSummary, ImportWarning } from './import.schemas';
import { addChunk, emptySummary, type Result, type StoredContact } from './summary';
import { type Sought, UnsavedRecords } from './unsaved-records';

/** Where a file's records go. */
interface Destination<Item, Operation, Outcome, Stored> {
  target: ImportTarget;
  writer: Pick<OperationWriter<Stored, Operation, Outcome, never>, 'many'>;
  owner: number;
  operationFor(item: Item, importId: string): Operation;
  resultOf(outcome: Outcome): Result<Stored>;
  /** For a dry run: how the writer finds records, and those that it seeks for an operation. */
  finders: Finders<Stored, string>;
  soughtBy(operation: Operation): Sought[];
  /** Those of a record that a summary shows. */
  shownFields: readonly (keyof Stored & string)[];
  /** About the file as a whole. */
  warnings?: ImportWarning[];
  completedEvent(payload: ImportCompleted): Event;
}

/** Commits a file in chunks, each with the import's record as it then stands. */
@Injectable()
export class Importer {
  constructor(private readonly recorder: Recorder) {}

  async run<Field extends string, Item extends ContactData, Operation, Outcome, Stored extends StoredContact>(
    context: RequestContext,
    file: ContactFile<Field, Item>,
    destination: Destination<Item, Operation, Outcome, Stored>,
  ): Promise<ImportSummary> {
    const { target, writer, owner, shownFields, warnings = [] } = destination;
    const id = newId('imp');
    const dryRun = file.query.dry_run;
    const chunker = new Chunker();
    await using unsaved = dryRun ? await UnsavedRecords.create(file.rowCount, destination.finders) : undefined;
    await using recording = dryRun ? undefined : await this.recorder.start(context, id, target, file);

    const announcement: CommitHook<ImportSummary, Event> = {
      rowsFor: (summary) => (dryRun ? [] : [destination.completedEvent({ ...summary, id, ...target })]),
      statementsFor: publishStatements,
    };

    async function write(before: ImportSummary, chunk: Chunk<Item>, operations: Operation[]): Promise<ImportSummary> {
      const startedAt = performance.now();
      const sought = () => operations.flatMap((operation) => destination.soughtBy(operation));
      const revise = unsaved && ((stored: Stored[]) => unsaved.revise(stored, sought()));
      let results: (Result<Stored> | ApiError)[] = [];
      let { failures } = chunk;
      // The idempotency record commits with the last chunk, so that sending an interrupted import again finishes it.
      const commitWith: CommitHook[] = [
        ...(recording ? [recording.progress(() => failures, chunk.isLast)] : []),
        ...(chunk.isLast ? [...context.commitWith.splice(0), announcement] : []),
      ];
      const summary = await writer.many(
        { workspaceId: context.workspaceId, isPatient: true, commitWith },
        { owner, operations, isImport: true, dryRun, revise, unsavedRecords: dryRun ? before.created : 0 },
        (outcomes) => {
          results = outcomes.map((outcome) => (outcome instanceof ApiError ? outcome : destination.resultOf(outcome)));
          const progress = addChunk(before, file, chunk, results, shownFields);
          failures = progress.failures;
          const { summary } = progress;
          return chunk.isLast ? { ...summary, warnings: [...warnings, ...file.warnings] } : summary;
        },
      );
      unsaved?.keep(withoutErrors(results));
      chunker.learn(summary.created - before.created, performance.now() - startedAt);
      file.reportProgress(summary.rows / file.rowCount);
      return summary;
    }

    let committed = Promise.resolve(emptySummary(dryRun ? null : id, file));
    try {
      // The next chunk is read while the database works on this one.
      for await (const chunk of chunker.cut(file.entries())) {
        const operations = chunk.entries.map(({ item }) => destination.operationFor(item, id));
        const before = await committed;
        // The embedded database serves one at a time. Requests that came meanwhile need a turn to be read and one to get in line.
        await nextTurn();
        await nextTurn();
        committed = write(before, chunk, operations);
        // Its failure is met at the next chunk.
        await chunker.headStart(committed.catch(() => undefined));
      }
      return await committed;
    } finally {
      // If reading failed, a chunk is still under way.
      await committed.catch(() => undefined);
    }
  }
}
