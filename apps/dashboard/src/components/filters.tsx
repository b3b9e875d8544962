import { NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Search as SearchIcon } from 'lucide-react';
import { useState } from 'react';
import { excerpt } from '../format';
import { useAddress } from './address';

const TYPING_PAUSE_MS = 250;

/** Keeps `search` in the address. */
export function Search({ label }: { label: string }) {
  const [{ search = '' }, setAddress] = useAddress();
  const [{ text, sent }, setState] = useState({ text: search, sent: search });
  const [shown, setShown] = useState(search);
  if (search !== shown) {
    setShown(search);
    // Back and links change it too. What this box has sent must not overwrite what was typed since.
    if (search !== sent) setState({ text: search, sent: search });
  }
  const send = useDebouncedCallback((typed: string) => {
    setState((state) => ({ ...state, sent: typed }));
    setAddress({ search: typed }, { replace: search !== '' && typed !== '' });
  }, TYPING_PAUSE_MS);

  return (
    <TextInput
      flex="1 1 220px"
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<SearchIcon />}
      maxLength={255}
      value={text}
      onChange={({ target }) => {
        setState({ text: target.value, sent });
        send(target.value.trim());
      }}
    />
  );
}

/** Keeps its choice in the address, under `name`. */
export function Filter({
  name,
  options,
  labelOf = excerpt,
}: {
  name: string;
  options: readonly string[];
  labelOf?: (value: string) => string;
}) {
  const [{ [name]: chosen = '' }, setAddress] = useAddress();
  // A value stays in force after its last row has gone, so it stays in the list.
  const values = chosen && !options.includes(chosen) ? [chosen, ...options] : options;
  return (
    <NativeSelect
      className="filter"
      aria-label={`Filter by ${name}`}
      value={chosen}
      data={[{ value: '', label: `Any ${name}` }, ...values.map((value) => ({ value, label: labelOf(value) }))]}
      onChange={({ target }) => setAddress({ [name]: target.value })}
    />
  );
}
