import type { Activity, Lead, LeadStatus, LeadsUpdateParams } from '@ropeline/sdk';
import { ConfirmButton } from '../components/dialog';
import { Field, type Fields, Form, Options } from '../components/form';
import { Time } from '../components/page';
import { PagedTable } from '../components/table';
import { splitList, words } from '../format';
import { useWorkbench } from '../session/session';
import { STATUSES } from './lead-status';

const TEXT_FIELDS = ['name', 'email', 'phone', 'company', 'source'] as const;

export function LeadForm({ lead, save }: { lead?: Lead; save: (fields: LeadsUpdateParams) => Promise<unknown> }) {
  const shownTags = lead?.tags.join(', ') ?? '';

  /** Only what was edited is sent, so that a change made elsewhere meanwhile is not undone. */
  function edits(fields: Fields): LeadsUpdateParams {
    const changed: LeadsUpdateParams = {};
    for (const name of TEXT_FIELDS)
      if (fields.text(name) !== (lead?.[name]?.replace(/[\r\n]/g, '') ?? '')) changed[name] = fields.text(name);
    if (fields.text('status') !== lead?.status) changed.status = fields.text('status') as LeadStatus;
    if (fields.text('tags') !== shownTags) changed.tags = splitList(fields.text('tags'));
    return changed;
  }

  return (
    <Form submit={lead ? 'Save' : 'Create lead'} action={(fields) => save(edits(fields))}>
      <div className="pairs">
        {TEXT_FIELDS.map((name) => (
          <Field key={name} label={words(name)}>
            <input name={name} defaultValue={lead?.[name] ?? ''} />
          </Field>
        ))}
        <Field label="Status">
          <select name="status" defaultValue={lead?.status}>
            <Options of={STATUSES} />
          </select>
        </Field>
      </div>
      <Field label="Tags, separated by commas">
        <input name="tags" defaultValue={shownTags} />
      </Field>
    </Form>
  );
}

export function LeadDetails({ lead, close }: { lead: Lead; close: () => void }) {
  const { api, can } = useWorkbench();
  const mayWrite = can('leads:write');
  return (
    <>
      <fieldset disabled={!mayWrite}>
        <LeadForm lead={lead} save={(fields) => api.leads.update(lead.id, fields).then(close)} />
      </fieldset>
      {Object.keys(lead.metadata).length > 0 && (
        <>
          <h3>Metadata</h3>
          <pre>{JSON.stringify(lead.metadata, null, 2)}</pre>
        </>
      )}
      <h3>Activity</h3>
      {mayWrite && (
        <Form submit="Add note" resets action={(fields) => api.leads.addNote(lead.id, { text: fields.text('text') })}>
          <textarea name="text" aria-label="Note" placeholder="What happened?" rows={2} required />
        </Form>
      )}
      <PagedTable<Activity>
        name="Activity"
        of={lead.id}
        empty="No notes or status changes yet."
        load={(cursor) => api.leads.activity(lead.id, { cursor })}
        columns={{
          What: ({ text, from_status, to_status }) =>
            text ? <span className="note">{text}</span> : `${words(from_status ?? '')} → ${words(to_status ?? '')}`,
          When: ({ created_at }) => <Time at={created_at} />,
        }}
      />
      {mayWrite && (
        <div className="row">
          <ConfirmButton
            verb="Delete"
            thing="this lead"
            warning="Its notes and activity go with it."
            action={() => api.leads.delete(lead.id)}
          />
        </div>
      )}
    </>
  );
}
