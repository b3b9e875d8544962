import { PageHeader } from '../components/page';
import { useWorkbench } from '../session/workbench';
import { KeysTable } from './keys-table';
import { NewKeyButton } from './new-key';

export function KeysPage() {
  const { can } = useWorkbench();
  return (
    <>
      <PageHeader title="Keys" about="Each key has its own limits. Give every program its own.">
        {can('account:write') && <NewKeyButton />}
      </PageHeader>
      <KeysTable />
    </>
  );
}
