import { BulkWrite, newId, type Statement } from '@ropeline/database';
import { searchTextOf } from '@ropeline/fields';
import type { EntityManager } from 'typeorm';
import { Activity } from '../activity/activity.entity';
import { LeadDeletion } from '../changes/changes.entities';
import { Lead, LeadTag } from '../leads/lead.entity';
import { LeadCount, TagCount } from '../stats/lead-count.entity';
import type { LeadOutcome, LeadRules } from './lead-rules';

/** Writes the leads, and everything that is kept in step with them. */
export function leadStatements(manager: EntityManager, rules: LeadRules[], outcomes: LeadOutcome[]): Statement[] {
  const changes = rules.flatMap(({ leads, turn }) =>
    leads.changes().map(({ before, after }, index) => {
      const change = turn.firstChange + index;
      return { before, after: after && { ...after, change, search_text: searchTextOf(after) }, change, now: turn.now };
    }),
  );
  const deletions = changes.flatMap(({ before, after, change, now }) =>
    before && !after
      ? { tenant_id: before.tenant_id, change, id: before.id, external_id: before.external_id, deleted_at: now }
      : [],
  );
  const addedTags = changes.flatMap(({ before, after }) => tagsOnlyOn(after, before));
  const removedTags = changes.flatMap(({ before, after }) => tagsOnlyOn(before, after));
  const counts = changes.flatMap(({ before, after }) => [...count(before, -1), ...count(after, 1)]);

  return new BulkWrite(manager)
    .changes(Lead, changes)
    .insert(LeadDeletion, deletions)
    .insert(LeadTag, addedTags)
    .delete(LeadTag, removedTags)
    .addUp(LeadCount, 'leads', counts)
    .addUp(TagCount, 'leads', [...countTags(addedTags, 1), ...countTags(removedTags, -1)])
    .insert(Activity, statusChanges(outcomes))
    .toStatements();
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
