import { RopelineError } from '../errors';
import type { Pagination } from '../generated/resources';
import type { RateLimitState } from '../pacing/rate-limit-state';

export interface Reply<Data> {
  data: Data;
  /** For its status and headers. Its body has been read. */
  response: Response;
  requestId: string | undefined;
  rateLimits: RateLimitState[];
}

/** Resolves to a call's data. */
export type APIPromise<Data> = Promise<Data> & { withResponse(): Promise<Reply<Data>> };

export interface Page<Item> {
  data: Item[];
  pagination: Pagination;
}

/** Resolves to the first page, and iterates over the items of all of them. */
export type PagePromise<Item> = APIPromise<Page<Item>> & AsyncIterable<Item>;

export function apiPromise<Data>(reply: Promise<Reply<Data>>): APIPromise<Data> {
  const data = reply.then(({ data }) => data) as APIPromise<Data>;
  data.withResponse = () => {
    // The caller handles a failure through the other promise.
    data.catch(() => undefined);
    return reply;
  };
  return data;
}

export function pagePromise<Item>(fetchPage: (cursor?: string) => Promise<Reply<Page<Item>>>): PagePromise<Item> {
  const first = apiPromise(fetchPage());
  return Object.assign(first, {
    async *[Symbol.asyncIterator]() {
      const seen = new Set<string>();
      for (let page = await first; ;) {
        yield* page.data;
        const { has_more: hasMore, next_cursor: cursor } = page.pagination;
        if (!hasMore) return;
        if (!cursor || seen.has(cursor)) throw new RopelineError('The server has more pages, but gave no new cursor.');
        seen.add(cursor);
        page = (await fetchPage(cursor)).data;
      }
    },
  });
}
