import type { Waitlist } from '@ropeline/sdk';
import { Link, useLocation, useParams } from 'wouter';
import { CreateButton } from '../components/dialog';
import { Badge, PageHeader, Time } from '../components/page';
import { PagedTable } from '../components/table';
import { useWorkbench } from '../session/session';
import { WaitlistForm } from './waitlist-form';
import { WaitlistPage } from './waitlist-page';

export function WaitlistsPage() {
  const { api, can } = useWorkbench();
  const { id } = useParams();
  const [, navigate] = useLocation();
  if (id) return <WaitlistPage key={id} waitlistKey={id} />;

  return (
    <>
      <PageHeader title="Waitlists" about="People sign up, and move up by bringing their friends.">
        {can('subscribers:write') && (
          <CreateButton title="New waitlist">
            {() => (
              <WaitlistForm
                save={async (settings) => navigate(`/waitlists/${(await api.waitlists.create(settings)).key}`)}
              />
            )}
          </CreateButton>
        )}
      </PageHeader>
      <div className="card">
        <PagedTable<Waitlist>
          name="Waitlists"
          empty="No waitlists yet."
          load={(cursor) => api.waitlists.list({ cursor })}
          columns={{
            Name: ({ key, name }) => <Link href={`/waitlists/${key}`}>{name}</Link>,
            Key: ({ key }) => <code>{key}</code>,
            Form: ({ form_enabled }) => (
              <Badge tone={form_enabled ? 'good' : undefined}>{form_enabled ? 'Open' : 'Off'}</Badge>
            ),
            Created: ({ created_at }) => <Time at={created_at} />,
          }}
        />
      </div>
    </>
  );
}
