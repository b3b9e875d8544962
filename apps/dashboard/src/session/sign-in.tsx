import { Button, Paper, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Notice } from '../components/page';
import { explain } from '../components/problem';
import { linkProblem, type Session, signIn, workspaceOf } from './session';

/** @param elsewhere The browser's session, where it is for another workspace than the address names. */
export function SignIn({ elsewhere }: { elsewhere?: Session }) {
  const form = useForm({ initialValues: { secret: '' } });
  const { mutate, isPending, isIdle } = useMutation({
    mutationFn: signIn,
    onSuccess: form.reset,
    onError: (error) => form.setFieldError('secret', explain(error, { isSigningIn: true })),
  });
  const name = elsewhere?.role === 'key' ? elsewhere.workspace : 'the operator’s console';

  return (
    <Paper component="form" withBorder p="lg" onSubmit={form.onSubmit(({ secret }) => mutate(secret.trim()))}>
      <title>Sign in · Ropeline</title>
      <Stack>
        <h1 className="brand">Sign in to Ropeline</h1>
        {elsewhere && (
          <Notice tone="warn">
            This page belongs to another workspace, and this browser is signed in to {name}. Sign in to that one, or{' '}
            <Link to="/overview" search={{ workspace: workspaceOf(elsewhere), sandbox: undefined }}>
              go to {name}
            </Link>
            .
          </Notice>
        )}
        {linkProblem && isIdle && <Notice tone="bad">{explain(linkProblem, { isSigningIn: true })}</Notice>}
        <Text c="dimmed">Use an API key that has the account:read scope, or the operator’s token.</Text>
        <TextInput
          label="API key or token"
          type="password"
          autoComplete="off"
          pattern="\s*[!-~]+\s*"
          required
          autoFocus
          {...form.getInputProps('secret')}
        />
        <Button type="submit" variant="filled" loading={isPending}>
          Sign in
        </Button>
      </Stack>
    </Paper>
  );
}
