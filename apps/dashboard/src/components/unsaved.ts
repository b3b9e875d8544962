import { createStore, useStore } from '@mantine/store';
import { createContext, use, useLayoutEffect } from 'react';

/** Something that would be lost if its page or dialog went. */
export interface UnsavedWork {
  /** What to tell someone who is about to lose it. Without one, it only keeps its page up when the sign-in ends. */
  warning?: string;
  dialog: string | undefined;
}

export const TYPED_WORK = 'What you entered is not saved.';

/** The title of the dialog that a component is in. */
export const DialogContext = createContext<string | undefined>(undefined);

const store = createStore<UnsavedWork[]>([]);

export function unsavedWork(): UnsavedWork[] {
  return store.getState().filter(({ warning }) => warning);
}

export function useHasUnsavedWork(): boolean {
  return useStore(store).length > 0;
}

/** While `isHeld`, closing, leaving and reloading ask first. */
export function useUnsaved(isHeld: boolean, warning?: string): void {
  const dialog = use(DialogContext);
  useLayoutEffect(() => {
    if (!isHeld) return;
    const work = { warning, dialog };
    store.setState((all) => [...all, work]);
    return () => store.setState((all) => all.filter((each) => each !== work));
  }, [isHeld, warning, dialog]);
}
