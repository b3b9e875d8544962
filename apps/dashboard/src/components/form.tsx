import { Button, Group, Stack } from '@mantine/core';
import type { FormErrors, UseFormReturnType } from '@mantine/form';
import type { FieldFault } from '@ropeline/sdk';
import { type MouseEvent, type ReactNode, type SubmitEvent, useEffect, useRef } from 'react';
import { excerpt } from '../format';
import { type ActionOptions, useAction } from './action';
import { changesBetween, valueAt } from './changes';
import { useDialog } from './dialog';
import { Notice } from './page';
import { describeFault, faultsOf, inPlainWords, Problem } from './problem';
import { TYPED_WORK, useUnsaved } from './unsaved';

export interface FormProps<Values, Result> extends Omit<ActionOptions<Values, Result>, 'onError'> {
  /** Absent where there is only a button. Its values are named as the API names them, so that a fault finds its field. */
  form?: UseFormReturnType<Values>;
  /** The button's words. */
  submit: string;
  isDangerous?: boolean;
  /** For someone who may look and not change. */
  isReadOnly?: boolean;
  /** For an error, other than a validation's, that belongs beside a field. */
  errorsFor?: (error: Error) => FormErrors | undefined;
  /** In place of the usual notice of an error, unless it gives nothing. */
  noticeFor?: (error: Error) => ReactNode;
  onDiscard?: () => void;
  children?: ReactNode;
}

/** Runs its action once, shows why that failed, and guards what was typed. In a dialog, it closes that when it is done. */
export function Form<Values extends object = object, Result = unknown>(props: FormProps<Values, Result>) {
  const { form, submit, isDangerous, isReadOnly, errorsFor, noticeFor, onDone, onDiscard, children, ...options } =
    props;
  const dialog = useDialog();
  const element = useRef<HTMLFormElement>(null);
  const values = form?.getValues() ?? ({} as Values);
  const { start, isPending, error, clearError } = useAction({
    ...options,
    onDone(result, sent) {
      dialog?.close();
      onDone?.(result, sent);
    },
    onError: (failure) => form?.setErrors(errorsFor?.(failure) ?? besideFields(faultsOf(failure), values)),
  });
  const isEdited = form !== undefined && changesBetween(form.getInitialValues(), values).length > 0;
  useUnsaved(isPending || isEdited, isPending ? 'This is still being sent, and may go through.' : TYPED_WORK);
  useEffect(() => element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [error]);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (form && form.validate().hasErrors) return;
    start(values);
  }

  function discard() {
    form?.reset();
    clearError();
    onDiscard?.();
  }

  function notice(failure: Error): ReactNode {
    if (errorsFor?.(failure)) return null;
    const faults = faultsOf(failure);
    if (faults.length === 0) return noticeFor?.(failure) ?? <Problem error={failure} isChange />;
    const homeless = faults.filter(({ path }) => !fieldFor(path, values));
    return homeless.length > 0 && <Notice tone="bad">{homeless.map(describeFault).join(' ')}</Notice>;
  }

  return (
    <form ref={element} onSubmit={onSubmit}>
      <Stack component="fieldset" {...{ disabled: isReadOnly }}>
        {children}
        {error && notice(error)}
        {!isReadOnly && (
          <Group justify="end">
            {dialog && <Button onClick={dialog.cancel}>Cancel</Button>}
            {!dialog && isEdited && <Button onClick={discard}>Discard</Button>}
            {/* Not disabled while it runs, which would take the keyboard's focus from it. */}
            <Button
              type="submit"
              variant="filled"
              color={isDangerous ? 'bad' : undefined}
              aria-busy={isPending}
              onClick={ignoreSecondClick}
            >
              {submit}
            </Button>
          </Group>
        )}
      </Stack>
    </form>
  );
}

/** The second half of a double click may come after a quick action has ended, or land on the dialog that the first opened. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

/** The longest start of a fault's path that names a field, as `tags` does for `tags.1`. */
function fieldFor(path: string, values: object): string[] | undefined {
  const parts = path.split('.');
  const starts = parts.map((_, index) => parts.slice(0, parts.length - index));
  return starts.find((start) => valueAt(values, start) !== undefined);
}

function besideFields(faults: FieldFault[], values: object): FormErrors {
  const errors: Record<string, string> = {};
  for (const { path, message } of faults) {
    const field = fieldFor(path, values);
    if (!field) continue;
    const value = valueAt(values, field);
    const item: unknown = Array.isArray(value) && value[Number(path.split('.')[field.length])];
    errors[field.join('.')] ??= `${typeof item === 'string' ? `“${excerpt(item)}”: ` : ''}${inPlainWords(message)}`;
  }
  return errors;
}
