import { ActionIcon, Button, Group, Input, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { valueInWords } from '../format';
import { TYPED_WORK, useUnsaved } from './unsaved';

type Metadata = Record<string, unknown>;

/** A row for each key. Lists and objects are shown and can be removed, and only a program can edit them. */
export function MetadataInput({
  value = {},
  onChange,
  error,
}: {
  value?: Metadata;
  onChange: (value: Metadata) => void;
  error?: ReactNode;
}) {
  const [name, setName] = useState('');
  // Kept from the start, so that a number is still one after passing through "1." on its way to "1.5".
  const [original] = useState(value);
  const [added, setAdded] = useState<string>();
  useUnsaved(name.trim() !== '', TYPED_WORK);
  const entries = Object.entries(value);

  function add() {
    const key = name.trim();
    if (key && !Object.hasOwn(value, key)) onChange({ ...value, [key]: '' });
    setAdded(key);
    setName('');
  }

  return (
    <Input.Wrapper label="Metadata" labelElement="div" error={error}>
      <Stack gap="xs" my={4}>
        {entries.map(([key, each]) => (
          <div key={key} className="metadata-row">
            <Text c="dimmed">{key}</Text>
            {typeof each === 'object' && each !== null ? (
              <Text>{valueInWords(each)}</Text>
            ) : (
              <Textarea
                aria-label={key}
                rows={1}
                autoFocus={key === added}
                value={String((each as string | number | boolean | null) ?? '')}
                onChange={({ target }) => onChange({ ...value, [key]: keepingType(original[key], target.value) })}
              />
            )}
            <ActionIcon
              aria-label={`Remove ${key}`}
              onClick={() => onChange(Object.fromEntries(entries.filter(([other]) => other !== key)))}
            >
              <X />
            </ActionIcon>
          </div>
        ))}
        <Group wrap="nowrap">
          <TextInput
            flex={1}
            aria-label="Name of a new field"
            placeholder="Name of a new field"
            value={name}
            onChange={({ target }) => setName(target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              add();
            }}
          />
          <Button leftSection={<Plus />} onClick={add}>
            Add field
          </Button>
        </Group>
      </Stack>
    </Input.Wrapper>
  );
}

/** A number or a boolean stays one, as long as its text spells one exactly. */
function keepingType(original: unknown, text: string): unknown {
  if (typeof original === 'number' && Number.isFinite(Number(text)) && String(Number(text)) === text)
    return Number(text);
  if (typeof original === 'boolean' && /^(?:true|false)$/.test(text)) return text === 'true';
  return text;
}
