/** A file to import. A `Blob`, string or byte array can be sent again if an attempt fails; a stream cannot. */
export type Upload = Blob | string | Uint8Array | AsyncIterable<Uint8Array | string>;

/** One call, as a generated method describes it. */
export interface Operation {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  category: string;
  query?: object;
  body?: object;
  upload?: Upload;
  ifMatch?: string;
}

/** A path with each value as one segment. */
export function path(parts: TemplateStringsArray, ...values: string[]): string {
  return String.raw(parts, ...values.map(segment));
}

function segment(value: string): string {
  // A URL cannot spell these, and without them the path would name another route.
  if (typeof value !== 'string' || /^\.{0,2}$/.test(value))
    throw new TypeError(`${JSON.stringify(value)} is not an id or key.`);
  return encodeURIComponent(value);
}

export function queryString(query: object = {}): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined || value === null) continue;
    parameters.set(name, typeof value === 'object' ? JSON.stringify(value) : String(value));
  }
  return parameters.size > 0 ? `?${parameters.toString()}` : '';
}
