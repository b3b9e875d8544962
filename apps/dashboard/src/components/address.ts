import { useNavigate, useSearch } from '@tanstack/react-router';

/** The query of the page's address: its workspace, sandbox, filters, sort and page. */
export type Address = Partial<Record<string, string>>;

/** As `useState`, for what must outlive a reload. A change goes back to the first page, unless it names another. */
export function useAddress(): [Address, (change: Address, options?: { replace: boolean }) => void] {
  const address = useSearch({ from: '__root__' });
  const navigate = useNavigate();
  return [
    address,
    (change, options) =>
      void navigate({
        to: '.',
        search: (current: Address) => ({ ...current, page: undefined, ...change }),
        resetScroll: false,
        ...options,
      }),
  ];
}

/** A value from the address, if it is one of these. */
export function oneOf<Value extends string>(values: readonly Value[], given: string | undefined): Value | undefined {
  return values.find((value) => value === given);
}
