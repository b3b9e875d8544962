import { Button, type ButtonProps, Paper, Stack, TextInput, type TextInputProps } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { explain, faultsOf, inPlainWords } from '../components/problem';

/** A page that is outside any workspace. */
export function Panel({ title, isWide, children }: { title: string; isWide?: boolean; children: ReactNode }) {
  return (
    <main className="centred" data-wide={isWide || undefined}>
      <title>{title.includes('Ropeline') ? title : `${title} · Ropeline`}</title>
      <Paper withBorder p="lg">
        <Stack>
          <h1 className="brand">{title}</h1>
          {children}
        </Stack>
      </Paper>
    </main>
  );
}

interface QuestionProps extends Omit<TextInputProps, 'variant'> {
  submit: string;
  variant?: ButtonProps['variant'];
  run: (answer: string) => Promise<unknown>;
}

/** One field and its button. Whatever goes wrong is said beside the field. */
export function Question({ submit, variant = 'filled', run, ...input }: QuestionProps) {
  const form = useForm({ initialValues: { answer: '' } });
  const { mutate, isPending } = useMutation({
    mutationFn: run,
    onSuccess: form.reset,
    onError(error) {
      const [fault] = faultsOf(error);
      form.setFieldError('answer', fault ? inPlainWords(fault.message) : explain(error, { isSigningIn: true }));
    },
  });
  return (
    <form onSubmit={form.onSubmit(({ answer }) => (isPending ? undefined : mutate(answer.trim())))}>
      <Stack>
        <TextInput required {...input} {...form.getInputProps('answer')} />
        <Button type="submit" variant={variant} aria-busy={isPending}>
          {submit}
        </Button>
      </Stack>
    </form>
  );
}
