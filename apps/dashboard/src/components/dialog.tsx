import { Button, type ButtonProps, Group, Modal, Stack, Text } from '@mantine/core';
import { createStore, useStore } from '@mantine/store';
import { type KeyboardEvent, type ReactNode, use } from 'react';
import { DialogContext, type UnsavedWork, unsavedWork } from './unsaved';

interface OpenDialog {
  title: string;
  content: ReactNode;
  opener: Element | null;
  onClose?: () => void;
}

/** Dialogs are kept apart from what opened them, so that one stays when its row leaves a table. */
const store = createStore<OpenDialog[]>([]);

export function openDialog(title: string, content: ReactNode, onClose?: () => void): void {
  close(title);
  store.setState((all) => [...all, { title, content, onClose, opener: document.activeElement }]);
}

function close(title: string | undefined): void {
  const dialog = store.getState().find((each) => each.title === title);
  if (!dialog) return;
  store.setState((all) => all.filter((each) => each !== dialog));
  dialog.onClose?.();
  if (dialog.opener instanceof HTMLElement) dialog.opener.focus();
  // What the dialog did may take its button away.
  setTimeout(
    () => document.activeElement === document.body && document.querySelector('main')?.focus({ preventScroll: true }),
    50,
  );
}

export function closeDialogs(): void {
  for (const { title } of store.getState()) close(title);
}

async function askAndClose(title: string | undefined): Promise<void> {
  if (await mayDiscard(unsavedWork().filter(({ dialog }) => dialog === title))) close(title);
}

/** The dialog that a component is in, if any. `cancel` asks first where work would be lost. */
export function useDialog(): { close: () => void; cancel: () => void } | undefined {
  const title = use(DialogContext);
  return title === undefined ? undefined : { close: () => close(title), cancel: () => void askAndClose(title) };
}

export function mayDiscard(work: UnsavedWork[]): Promise<boolean> {
  if (work.length === 0) return Promise.resolve(true);
  const title = 'Leave this behind?';
  return new Promise((answer) => {
    const discard = () => {
      answer(true);
      close(title);
    };
    const content = (
      <>
        <Text>{[...new Set(work.map(({ warning }) => warning))].join(' ')}</Text>
        <Group justify="end">
          <Button color="bad" onClick={discard}>
            Leave
          </Button>
          <Button variant="filled" data-autofocus onClick={() => close(title)}>
            Stay
          </Button>
        </Group>
      </>
    );
    openDialog(title, content, () => answer(false));
  });
}

export function Dialogs() {
  const dialogs = useStore(store);
  return dialogs.map(({ title, content }) => {
    // Mantine's own Escape would close every open dialog. A list of options that is open takes it first.
    const onKeyDown = ({ key, target }: KeyboardEvent) => {
      if (key === 'Escape' && !(target as Element).matches('[data-mantine-stop-propagation]')) void askAndClose(title);
    };
    return (
      <Modal.Root key={title} opened onClose={() => void askAndClose(title)} onKeyDown={onKeyDown} {...MODAL}>
        <Modal.Overlay />
        <Modal.Content>
          <Modal.Body>
            <Group justify="space-between" align="start" wrap="nowrap" mb="sm">
              <Modal.Title>{title}</Modal.Title>
              <Modal.CloseButton aria-label="Close" />
            </Group>
            <DialogContext value={title}>
              <Stack>{content}</Stack>
            </DialogContext>
          </Modal.Body>
        </Modal.Content>
      </Modal.Root>
    );
  });
}

// The style sheet locks scrolling, where Mantine would add a style element that the content policy refuses.
const MODAL = {
  size: 600,
  padding: 'lg',
  closeOnEscape: false,
  closeOnClickOutside: false,
  lockScroll: false,
  returnFocus: false,
};

export function DialogButton({
  title,
  label = title,
  children,
  ...button
}: Omit<ButtonProps, 'children'> & { title: string; label?: string; children: ReactNode }) {
  return (
    <Button {...button} onClick={() => openDialog(title, children)}>
      {label}
    </Button>
  );
}
