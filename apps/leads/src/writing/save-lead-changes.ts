import { setImmediate as nextTurn } from 'node:timers/promises';
import { BulkWrite, type Change, newId, runAll, type Statement } from '@ropeline/database';
import { searchTextOf } from '@ropeline/fields';
import type { EntityManager } from 'typeorm';
import { Activity } from '../activity/activity.entity';
import { LeadDeletion } from '../changes/changes.entities';
import { Lead, LeadTag } from '../leads/lead.entity';
import { LeadCount, TagCount } from '../stats/lead-count.entity';
import type { LeadOutcome, LeadRules } from './lead-rules';

const SLICE = 100;

type NumberedChange = Change<Lead> & { change: number };

/** Writes the leads, and everything that is kept in step with them. */
export async function leadStatements(
  manager: EntityManager,
  rules: LeadRules[],
  outcomes: LeadOutcome[],
): Promise<Statement[]> {
  const changes = rules.flatMap(({ leads, turn }) =>
    leads.changes().map(({ before, after }, index) => {
      return { before, after, change: turn.firstChange + index, now: turn.now };
    }),
  );
  const { unsent, sending } = await sendAhead(manager, changes);
  const deletions = changes.flatMap(({ before, after, change, now }) =>
    before && !after
      ? { tenant_id: before.tenant_id, change, id: before.id, external_id: before.external_id, deleted_at: now }
      : [],
  );
  const addedTags = changes.flatMap(({ before, after }) => tagsOnlyOn(after, before));
  const removedTags = changes.flatMap(({ before, after }) => tagsOnlyOn(before, after));
  const counts = changes.flatMap(({ before, after }) => [...count(before, -1), ...count(after, 1)]);

  const statements = leadRows(manager, unsent)
    .insert(LeadDeletion, deletions)
    .insert(LeadTag, addedTags)
    .delete(LeadTag, removedTags)
    .addUp(LeadCount, 'leads', counts)
    .addUp(TagCount, 'leads', [...countTags(addedTags, 1), ...countTags(removedTags, -1)])
    .insert(Activity, statusChanges(outcomes))
    .toStatements();
  // Once one has failed, the rest fail only because of it.
  for (const slice of sending) await slice;
  return statements;
}

/**
 * Many new leads go in slices, so that the database stores one while the next is put together. Stored leads must all change in
 * one statement, in which they can pass values to each other, so a write that changes any is left whole.
 */
async function sendAhead(manager: EntityManager, changes: NumberedChange[]) {
  const unsent = [...changes];
  const sending: Promise<void>[] = [];
  const isAllNew = changes.every(({ before }) => !before);
  while (isAllNew && unsent.length > SLICE) {
    const slice = runAll(manager, leadRows(manager, unsent.splice(0, SLICE)).toStatements());
    // Its failure is met once the rest is ready.
    slice.catch(() => undefined);
    sending.push(slice);
    await nextTurn();
  }
  return { unsent, sending };
}

function leadRows(manager: EntityManager, changes: NumberedChange[]): BulkWrite {
  const rows = changes.map(({ before, after, change }) => ({
    before,
    // A lead is read without these two, and a copy is quicker to make when they come first.
    after: after && { change, search_text: searchTextOf(after), ...after },
  }));
  return new BulkWrite(manager).changes(Lead, rows);
}

function tagsOnlyOn(lead: Lead | undefined, other: Lead | undefined): LeadTag[] {
  if (!lead) return [];
  const { tenant_id, created_at: lead_created_at, id: lead_id } = lead;
  return lead.tags
    .filter((tag) => !other?.tags.includes(tag))
    .map((tag) => ({ tenant_id, tag, lead_created_at, lead_id }));
}

function count(lead: Lead | undefined, leads: number): LeadCount[] {
  return lead ? [{ tenant_id: lead.tenant_id, status: lead.status, source: lead.source ?? '', leads }] : [];
}

function countTags(tags: LeadTag[], leads: number): TagCount[] {
  return tags.map(({ tenant_id, tag }) => ({ tenant_id, tag, leads }));
}

/** From the outcomes and not the net changes, so that a lead that moves twice in one batch shows both moves. */
function statusChanges(outcomes: LeadOutcome[]): Activity[] {
  const deleted = new Set(outcomes.filter(({ effect }) => effect === 'deleted').map(({ lead }) => lead.id));
  return outcomes.flatMap(({ lead, previous }) => {
    if (!previous || previous.status === lead.status || deleted.has(lead.id)) return [];
    return {
      id: newId('act'),
      lead_id: lead.id,
      type: 'status_change',
      text: null,
      from_status: previous.status,
      to_status: lead.status,
      created_at: lead.updated_at,
    };
  });
}
