import { TextInput } from '@mantine/core';
import type { FormErrors, UseFormReturnType } from '@mantine/form';
import { APIError, type Lead } from '@ropeline/sdk';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Choice, ListInput } from '../components/inputs';
import { MetadataInput } from '../components/metadata-input';
import { useWorkbench } from '../session/workbench';
import { LEAD_STATUSES } from './lead-status';

const TEXT_FIELDS = {
  name: 'Name',
  email: 'Email',
  phone: 'Phone',
  company: 'Company',
  source: 'Source',
  external_id: 'External id',
};

export function titleOf({ name, email, phone }: Lead): string {
  return name ?? email ?? phone ?? '';
}

export function leadValues(lead?: Lead) {
  const texts = (Object.keys(TEXT_FIELDS) as (keyof typeof TEXT_FIELDS)[]).map((field) => [field, lead?.[field] ?? '']);
  return {
    ...(Object.fromEntries(texts) as Record<keyof typeof TEXT_FIELDS, string>),
    status: lead?.status ?? 'new',
    tags: lead?.tags ?? [],
    metadata: lead?.metadata ?? {},
  };
}

function useStatsQuery() {
  const { api } = useWorkbench();
  return queryOptions({ queryKey: ['lead stats'], queryFn: () => api.leads.stats() });
}

export function useLeadStats() {
  return useQuery(useStatsQuery()).data;
}

/** To suggest. They are not worth a request of their own once any are known. */
export function useTags(): string[] {
  const { data } = useQuery({ ...useStatsQuery(), enabled: ({ state }) => state.data === undefined });
  return Object.keys(data?.by_tag ?? {});
}

export function LeadFields({ form }: { form: UseFormReturnType<ReturnType<typeof leadValues>> }) {
  const tags = useTags();
  return (
    <>
      <div className="pairs">
        {Object.entries(TEXT_FIELDS).map(([field, label]) => (
          <TextInput
            key={field}
            label={label}
            autoComplete="off"
            data-autofocus={field === 'name' || undefined}
            {...form.getInputProps(field)}
          />
        ))}
      </div>
      <Choice label="Status" options={LEAD_STATUSES} {...form.getInputProps('status')} />
      <ListInput label="Tags" data={tags} {...form.getInputProps('tags')} />
      <MetadataInput {...form.getInputProps('metadata')} />
    </>
  );
}

export function duplicateErrors(error: Error): FormErrors | undefined {
  if (!(error instanceof APIError) || error.code !== 'DUPLICATE_LEAD') return undefined;
  const { id, field } = error.details;
  return {
    [field]: (
      <>
        <Link to="/leads/$id" params={{ id }}>
          Another lead
        </Link>{' '}
        has this {TEXT_FIELDS[field].toLowerCase()}.
      </>
    ),
  };
}
