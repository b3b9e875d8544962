import type { Lead, LeadStatus } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { CreateButton, DialogButton } from '../components/dialog';
import { Filter, Search } from '../components/form';
import { Badge, PageHeader, Time } from '../components/page';
import { PagedTable } from '../components/table';
import { ExportButton, ImportButton } from '../components/transfer';
import { count, words } from '../format';
import { useWorkbench } from '../session/session';
import { LeadDetails, LeadForm } from './lead-details';
import { STATUS_TONES, STATUSES } from './lead-status';

export function LeadsPage() {
  const { api, can } = useWorkbench();
  const [search, setSearch] = useState<string>();
  const [status, setStatus] = useState<LeadStatus>();
  const [source, setSource] = useState<string>();
  const filters = { search, status, source };
  const stats = useQuery({ queryKey: ['lead stats'], queryFn: () => api.leads.stats() }).data;

  return (
    <>
      <PageHeader
        title="Leads"
        about={stats && `${count(stats.total)} in all, ${count(stats.by_status.new ?? 0)} of them new.`}
      >
        <ExportButton name="leads" download={() => api.leads.export(filters)} />
        {can('leads:write') && (
          <>
            <ImportButton name="leads" send={(...args) => api.leads.import(...args)} />
            <CreateButton title="New lead">
              {(close) => <LeadForm save={(fields) => api.leads.create(fields).then(close)} />}
            </CreateButton>
          </>
        )}
      </PageHeader>
      <div className="card">
        <div className="row">
          <Search label="Search by name, email or company" onSearch={setSearch} />
          <Filter label="Status" options={STATUSES} onChoose={setStatus} />
          <Filter label="Source" options={Object.keys(stats?.by_source ?? {})} onChoose={setSource} />
        </div>
        <PagedTable<Lead>
          name="Leads"
          of={filters}
          empty={
            (search ?? status ?? source)
              ? 'No lead matches.'
              : 'No leads yet. Import a file, or create one through the API.'
          }
          load={(cursor) => api.leads.list({ ...filters, cursor })}
          columns={{
            Name: (lead) => {
              const title = lead.name ?? lead.email ?? lead.phone ?? '';
              return (
                <DialogButton label={title} className="plain" title={title}>
                  {(close) => <LeadDetails lead={lead} close={close} />}
                </DialogButton>
              );
            },
            Email: ({ email }) => <span className="soft">{email}</span>,
            Company: ({ company }) => company,
            Status: (lead) => <Badge tone={STATUS_TONES[lead.status]}>{words(lead.status)}</Badge>,
            Source: (lead) => <span className="soft">{lead.source}</span>,
            Created: ({ created_at }) => <Time at={created_at} />,
          }}
        />
      </div>
    </>
  );
}
