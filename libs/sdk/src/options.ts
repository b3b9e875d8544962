import type { RateLimitState } from './pacing/rate-limit-state';

/** Can be set for a client and for one call. Times are in milliseconds. */
export interface RetryOptions {
  /** How often to try again after a connection error, a timeout, or a 408, 409, 429 or 5xx. Default: 2. */
  maxRetries?: number;
  /** For each attempt, body included. For an import or export: how long it may stall. Default: one minute. */
  timeout?: number;
  /** The longest wait for a limit. Beyond it a call fails with `RateLimitError`. Default: one minute. */
  maxRetryDelay?: number;
}

export interface RequestOptions extends RetryOptions {
  signal?: AbortSignal;
  /** For a POST. Default: a random one, the same across the call's attempts. */
  idempotencyKey?: string;
  /** Such as `If-Match`. */
  headers?: Record<string, string>;
  /** For an import. */
  onProgress?: (progress: ImportProgress) => void;
}

export type ImportProgress = { phase: 'upload'; bytes: number } | { phase: 'import'; percent: number };

export interface PacingOptions {
  /** Whether to queue calls so that they fit the server's limits. Default: true, except on Cloudflare Workers. */
  pacing?: boolean;
  /** The most calls in flight at once. Default: 64, and no limit on Cloudflare Workers. */
  maxConcurrency?: number;
  /** A ceiling of your own, to leave room for others. */
  requestsPerSecond?: number;
  /** Called when a policy's usage reaches `nearLimitThreshold`, and not again until it has fallen below it. */
  onNearLimit?: (state: RateLimitState) => void;
  /** The share of a limit that counts as near. Default: 0.8. */
  nearLimitThreshold?: number;
  /** Called once when calls begin to wait for a limit for over 45 seconds. */
  onWait?: (wait: Wait) => void;
}

export interface Wait {
  /** Of the calls that wait. Those of other categories go on. */
  category: string;
  /** When the limit has room again. An upgrade ends the wait sooner. */
  until: Date;
}

export interface ClientOptions extends RetryOptions, PacingOptions {
  /** Default: the variable `ROPELINE_API_KEY`. Pass `null` to send none, where a cookie or a proxy signs the calls. */
  apiKey?: string | null;
  /** The server's origin. Default: the variable `ROPELINE_BASE_URL`, or else `http://127.0.0.1:3000`. */
  baseURL?: string;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Sent with every call. */
  headers?: Record<string, string>;
  /** Makes the key of each POST that was given none. Default: a random one. */
  newIdempotencyKey?: () => string;
  /** Gets a line for each request, reply and retry. Keys and bodies are never in it. */
  logger?: { debug(message: string): void };
}
