import { PageHeader } from '../components/page';
import { AuditEvents } from './audit-events';

export function AuditPage() {
  return (
    <>
      <PageHeader title="Audit trail" about="Who changed what, over the last 400 days. Nobody can edit it." />
      <AuditEvents />
    </>
  );
}
