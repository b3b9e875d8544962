import { Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Activity, Lead } from '@ropeline/sdk';
import { Link, useLocation, useParams } from '@tanstack/react-router';
import { DeleteButton } from '../components/buttons';
import { EditForm, type Stored, useEditor, useStored } from '../components/edit-form';
import { Form } from '../components/form';
import { Loaded } from '../components/loaded';
import { Card, Facts, PageHeader } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { Time } from '../components/time';
import { words } from '../format';
import { useWorkbench } from '../session/workbench';
import { duplicateErrors, LeadFields, leadValues, titleOf } from './lead-fields';
import { LeadStatusBadge } from './lead-status';

export function LeadPage() {
  const { api } = useWorkbench();
  const { id } = useParams({ from: '/leads/$id' });
  return (
    <Loaded query={useStored(['lead', id], () => api.leads.get(id))}>{(stored) => <OpenLead stored={stored} />}</Loaded>
  );
}

function OpenLead({ stored }: { stored: Stored<Lead> }) {
  const mayWrite = useWorkbench().can('leads:write');
  const editor = useEditor(stored, leadValues);
  const lead = stored.row;
  const { list } = useLocation().state;
  return (
    <>
      <PageHeader
        title={titleOf(lead)}
        about={
          <>
            <Link to="/leads" search={list}>
              Leads
            </Link>{' '}
            / <LeadStatusBadge status={lead.status} />
          </>
        }
      >
        {mayWrite && (
          <DeleteButton
            thing={titleOf(lead)}
            warning="Its notes and history go with it."
            run={(api) => api.leads.delete(lead.id)}
            thenGo={{ to: '/leads', search: list }}
          />
        )}
      </PageHeader>
      <div className="halves">
        <Card title="Details">
          <EditForm
            editor={editor}
            isReadOnly={!mayWrite}
            save={(api, patch, options) => api.leads.update(lead.id, patch, options)}
            errorsFor={duplicateErrors}
          >
            <LeadFields form={editor.form} />
          </EditForm>
        </Card>
        <Card title="Notes and history">
          {mayWrite && <NoteForm id={lead.id} />}
          <History id={lead.id} />
          <Facts
            of={{
              'Last changed': <Time at={lead.updated_at} />,
              Created: <Time at={lead.created_at} />,
              Id: <code>{lead.id}</code>,
            }}
          />
        </Card>
      </div>
    </>
  );
}

function NoteForm({ id }: { id: string }) {
  const form = useForm({ initialValues: { text: '' } });
  return (
    <Form
      form={form}
      submit="Add note"
      run={(api, note) => api.leads.addNote(id, note)}
      done="Added the note."
      // What was typed while it was on its way stays.
      onDone={(_, sent) => form.setFieldValue('text', (text) => text.replace(sent.text, ''))}
    >
      <Textarea aria-label="Note" placeholder="What happened?" required {...form.getInputProps('text')} />
    </Form>
  );
}

function History({ id }: { id: string }) {
  const { api } = useWorkbench();
  const list = useList<Activity>({
    key: ['activity', id],
    load: (paging, options) => api.leads.activity(id, paging, options),
  });
  return (
    <PagedTable
      name="History"
      list={list}
      empty="No notes or status changes yet."
      columns={[
        {
          name: 'What',
          cell: ({ text, from_status, to_status }) =>
            text ? (
              <span className="note">{text}</span>
            ) : (
              `Status: ${words(from_status ?? '')} → ${words(to_status ?? '')}`
            ),
        },
        { name: 'When', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
      ]}
    />
  );
}
