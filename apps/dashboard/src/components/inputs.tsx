import {
  Checkbox,
  type CheckboxGroupProps,
  NativeSelect,
  type NativeSelectProps,
  TagsInput,
  type TagsInputProps,
} from '@mantine/core';
import { useState } from 'react';
import { words } from '../format';
import { TYPED_WORK, useUnsaved } from './unsaved';

/** One of the API's names, each shown in words. */
export function Choice({ options, ...props }: NativeSelectProps & { options: readonly string[] }) {
  return <NativeSelect {...props} data={options.map((value) => ({ value, label: words(value) }))} />;
}

export function Checks({ options, ...props }: Omit<CheckboxGroupProps, 'children'> & { options: readonly string[] }) {
  return (
    <Checkbox.Group {...props}>
      <div className="pairs tight">
        {options.map((option) => (
          <Checkbox key={option} value={option} label={option} />
        ))}
      </div>
    </Checkbox.Group>
  );
}

/** Enter ends an item. A comma is part of it, and `VIP` is not `vip`. */
export function ListInput(props: TagsInputProps) {
  const [typed, setTyped] = useState('');
  useUnsaved(typed.trim() !== '', TYPED_WORK);
  return (
    <TagsInput
      searchValue={typed}
      onSearchChange={setTyped}
      description="Press Enter after each."
      splitChars={[]}
      limit={8}
      isDuplicate={(item, items) => items.includes(item)}
      comboboxProps={{ withinPortal: false }}
      {...props}
    />
  );
}
