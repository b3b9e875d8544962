import { type ButtonProps, Text } from '@mantine/core';
import { DialogButton } from '../components/dialog';
import { Form } from '../components/form';
import { showSecret } from '../components/secret';

interface Props extends Pick<ButtonProps, 'size'> {
  workspaceId: string;
  /** Their address. Default: the link stands for a key with every scope. */
  member?: string;
}

export function SignInLinkButton({ workspaceId, member, size }: Props) {
  return (
    <DialogButton size={size} label="Sign-in link" title="Let someone back in">
      <Form
        submit="Make the link"
        run={async (api) => {
          const { url } = await api.admin.workspaces.signInLink(workspaceId, { member });
          showSecret('The sign-in link', url, 'link');
        }}
      >
        <Text className="shrinks">
          Whoever opens it is signed in to this workspace {member ? `as ${member}` : 'with every scope'}, so be sure who
          is asking. It works once, within a day, and shows in the audit trail.
        </Text>
      </Form>
    </DialogButton>
  );
}
