import { Button, Group, Progress, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Lead, LeadsBulkParams, LeadsExportParams, LeadStatus } from '@ropeline/sdk';
import { useRef, useState } from 'react';
import { useAction } from '../components/action';
import { DownloadButton } from '../components/buttons';
import { DialogButton } from '../components/dialog';
import { Form, type FormProps } from '../components/form';
import { Choice, ListInput } from '../components/inputs';
import type { useSelection } from '../components/paged-table';
import { inPlainWords, reportFailure } from '../components/problem';
import { count, counted } from '../format';
import { useWorkbench } from '../session/workbench';
import { useTags } from './lead-fields';
import { LEAD_STATUSES } from './lead-status';

type Filters = LeadsExportParams;

/** The leads to act on. */
interface Target {
  filters: Filters;
  total: number;
  onDone: () => void;
}

export function BulkActions({
  selection: { rows, isAll, selectAll, set },
  filters,
  total,
}: {
  selection: ReturnType<typeof useSelection<Lead>>;
  filters: Filters;
  total: number | undefined;
}) {
  const { can } = useWorkbench();
  const [all, setAll] = useState<Omit<Target, 'onDone'>>();
  // All are those that match now. A lead that arrives or changes later has a later time, and nobody has chosen it.
  const selectingAll = useAction({
    run: (api) => api.leads.list({ ...filters, sort_by: 'updated_at', page: 1, limit: 1 }),
    onDone({ data: [newest], pagination }) {
      if (!newest) return set([]);
      setAll({ filters: { ...filters, updated_until: newest.updated_at }, total: pagination.total! });
      selectAll();
    },
    onError: reportFailure,
  });
  const ticked = { filters: { ids: rows.map(({ id }) => id).join() }, total: rows.length };
  const target: Target = { ...(isAll ? all! : ticked), onDone: () => set([]) };
  const leads = counted(target.total, 'lead');
  return (
    <Group className="selection-bar" role="group" aria-label="Selected leads">
      <Text fw={550} role="status">
        {count(target.total)} selected
      </Text>
      {!isAll && total !== undefined && total > target.total && (
        <Button size="xs" variant="subtle" aria-busy={selectingAll.isPending} onClick={() => selectingAll.start()}>
          Select all {count(total)}
        </Button>
      )}
      <DownloadButton
        size="xs"
        label="Export selected"
        file="leads.csv"
        download={(api) => api.leads.export(target.filters)}
      />
      {can('leads:write') && (
        <>
          <DialogButton size="xs" label="Set status" title={`Set the status of ${leads}`}>
            <SetStatus target={target} />
          </DialogButton>
          <DialogButton size="xs" label="Tag" title={`Tag ${leads}`}>
            <Tag target={target} />
          </DialogButton>
          <DialogButton size="xs" color="bad" label="Delete" title={`Delete ${leads}?`}>
            <BulkForm target={target} submit={`Delete ${leads}`} isDangerous>
              <Text>Their notes and history go with them. This cannot be undone.</Text>
            </BulkForm>
          </DialogButton>
        </>
      )}
    </Group>
  );
}

function SetStatus({ target }: { target: Target }) {
  const form = useForm<{ status: LeadStatus }>({ initialValues: { status: 'contacted' } });
  return (
    <BulkForm target={target} form={form} submit="Set status">
      <Choice label="Status" options={LEAD_STATUSES} data-autofocus {...form.getInputProps('status')} />
    </BulkForm>
  );
}

function Tag({ target }: { target: Target }) {
  const tags = useTags();
  const form = useForm<Record<'add_tags' | 'remove_tags', string[]>>({
    initialValues: { add_tags: [], remove_tags: [] },
    validate: {
      add_tags: (added, { remove_tags }) =>
        added.length + remove_tags.length > 0 ? null : 'Name a tag to add or remove.',
    },
  });
  return (
    <BulkForm target={target} form={form} submit="Change tags">
      <ListInput label="Add these tags" data={tags} {...form.getInputProps('add_tags')} />
      <ListInput label="Remove these tags" data={tags} {...form.getInputProps('remove_tags')} />
    </BulkForm>
  );
}

const START = { cursor: undefined as string | undefined, done: 0, failed: 0, reason: '' };

/** Updates with its form's values, or with no form deletes. It stops when it is closed, and a second try carries on. */
function BulkForm<Values extends NonNullable<LeadsBulkParams['data']>>({
  target: { filters, total, onDone },
  children,
  ...props
}: Pick<FormProps<Values, never>, 'form' | 'submit' | 'isDangerous' | 'children'> & { target: Target }) {
  const progress = useRef({ ...START, values: '' });
  const [reached, setReached] = useState(0);
  const verb = props.form ? 'Updated' : 'Deleted';

  return (
    <Form<Values, string>
      {...props}
      run={async (api, values, signal, checkpoint) => {
        if (progress.current.values !== JSON.stringify(values))
          progress.current = { ...START, values: JSON.stringify(values) };
        const state = progress.current;
        do {
          const operation = props.form ? ({ op: 'update', data: values } as const) : ({ op: 'delete' } as const);
          const { matched, failed, first_error, next_cursor } = await api.leads.bulk({
            ...operation,
            filters,
            cursor: state.cursor,
          });
          Object.assign(state, {
            cursor: next_cursor ?? undefined,
            done: state.done + matched - failed,
            failed: state.failed + failed,
          });
          state.reason ||= first_error?.message ?? '';
          checkpoint();
          setReached(state.done + state.failed);
        } while (state.cursor && !signal.aborted);
        const summary = `${verb} ${counted(state.done, 'lead')}${state.cursor ? ', and then stopped' : ''}.`;
        if (state.failed === 0) return summary;
        progress.current = { ...START, values: '' };
        throw new Error(
          `${summary} ${count(state.failed)} could not be changed. ${inPlainWords(state.reason.replace(/^\w+: /, ''))}`,
        );
      }}
      done={(message) => message}
      onDone={onDone}
    >
      {children}
      {reached > 0 && (
        <>
          <Progress aria-label="Progress" value={(100 * reached) / total} />
          <Text c="dimmed">
            {count(reached)} of {count(total)} done.
          </Text>
        </>
      )}
    </Form>
  );
}
