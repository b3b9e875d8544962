import type { Waitlist } from '@ropeline/sdk';
import { DeleteButton } from '../components/buttons';
import { EditForm, type Stored, useEditor } from '../components/edit-form';
import { Card } from '../components/page';
import { useWorkbench } from '../session/workbench';
import { BasicFields, FurtherFields, toSettings, waitlistValues } from './waitlist-fields';
import { WaitlistFrame } from './waitlist-frame';

export function SettingsPage() {
  return <WaitlistFrame>{(stored) => <Settings stored={stored} />}</WaitlistFrame>;
}

function Settings({ stored }: { stored: Stored<Waitlist> }) {
  const mayWrite = useWorkbench().can('subscribers:write');
  const editor = useEditor(stored, waitlistValues);
  const { key, name } = stored.row;
  const deletion = (
    <DeleteButton
      thing={name}
      warning="All its subscribers and figures go with it."
      run={(api) => api.waitlists.delete(key)}
      thenGo={{ to: '/waitlists' }}
    />
  );
  return (
    <Card title="Settings" actions={mayWrite && deletion}>
      <EditForm
        editor={editor}
        isReadOnly={!mayWrite}
        save={(api, patch, options) => api.waitlists.update(key, toSettings(patch), options)}
      >
        <BasicFields form={editor.form} />
        <FurtherFields form={editor.form} />
      </EditForm>
    </Card>
  );
}
