import { Link } from '@tanstack/react-router';
import { Card, Empty, PageHeader } from '../components/page';
import { useWorkbench } from '../session/workbench';
import { InviteButton } from './invite';
import { MembersTable } from './members-table';

export function MembersPage() {
  const { can, environment, session } = useWorkbench();
  const isProduction = environment === 'production';
  return (
    <>
      <PageHeader title="Members" about="The people who can sign in here as themselves.">
        {isProduction && can('account:write') && <InviteButton />}
      </PageHeader>
      {isProduction ? (
        <MembersTable />
      ) : (
        <Card>
          <Empty>
            Members are managed in production.{' '}
            {session.role !== 'operator' && session.environment === 'production' && (
              <Link to="." search={{ sandbox: undefined }}>
                Leave the sandbox
              </Link>
            )}
          </Empty>
        </Card>
      )}
    </>
  );
}
