import { abortError, errorFor, RateLimitError, RopelineError } from '../errors';
import type { ErrorBody } from '../generated/resources';
import type { ClientOptions, RequestOptions } from '../options';
import { type Answer, type Call, Pacer } from '../pacing/pacer';
import { parseRateLimits, type RateLimitState } from '../pacing/rate-limit-state';
import { isStale, modify } from './modify';
import { type Operation, queryString } from './operation';
import { RecordTurns } from './record-turns';
import { type APIPromise, apiPromise, type Page, type PagePromise, pagePromise, type Reply } from './results';
import { retryDelay, sleep } from './retries';
import { canResend, readImportReply, uploadBody, watchedBody } from './streams';
import { Watchdog } from './watchdog';

const ONE_MINUTE = 60_000;
const SECRET_HEADERS = /^(?:authorization|x-api-key|cookie)$/i;

type Shape = 'data' | 'page' | 'stream';

interface Request {
  url: string;
  headers: Record<string, string>;
  json: string | undefined;
  operation: Operation;
  shape: Shape;
  options: RequestOptions;
}

/** Carries every generated method's call: pacing, timeouts, retries and errors. */
export class Transport {
  /** What the latest replies said of each policy. */
  readonly rateLimits = new Map<string, RateLimitState>();

  // Truly private, so that logging a client does not print its key.
  readonly #headers: Record<string, string>;
  readonly #options: ClientOptions;
  private readonly baseURL: string;
  private readonly pacer: Pacer;
  private readonly recordTurns = new RecordTurns();
  private callsMade = 0;

  constructor(options: ClientOptions) {
    const environment = (globalThis as { process?: { env: Record<string, string | undefined> } }).process?.env ?? {};
    const {
      apiKey = environment.ROPELINE_API_KEY,
      baseURL = environment.ROPELINE_BASE_URL || 'http://127.0.0.1:3000',
    } = options;
    // Checked here, because fetch's own complaint about a header would repeat the key.
    if (apiKey !== null && !/^[!-~]+$/.test(apiKey?.trim() ?? ''))
      throw new RopelineError('Pass a valid apiKey, or set ROPELINE_API_KEY.');
    if (!/^https?:\/\//i.test(baseURL)) throw new RopelineError('baseURL must start with http:// or https://.');

    this.#options = options;
    this.#headers = { ...(apiKey && { authorization: `Bearer ${apiKey.trim()}` }), ...lowerCased(options.headers) };
    this.baseURL = baseURL.replace(/\/$/, '');
    this.pacer = new Pacer(options);
  }

  call<Data>(operation: Operation, options: RequestOptions = {}): APIPromise<Data> {
    return apiPromise(this.send(operation, 'data', options));
  }

  list<Item>(operation: Operation, options: RequestOptions = {}): PagePromise<Item> {
    return pagePromise((cursor) => {
      const query = cursor ? { ...operation.query, page: undefined, cursor } : operation.query;
      return this.send<Page<Item>>({ ...operation, query }, 'page', options);
    });
  }

  download(operation: Operation, options: RequestOptions = {}): APIPromise<ReadableStream<Uint8Array>> {
    return apiPromise(this.send(operation, 'stream', options));
  }

  modify<After>(
    read: Operation,
    change: (current: never) => object | Promise<object>,
    write: Operation,
    options: RequestOptions = {},
  ): APIPromise<After> {
    const work = () =>
      modify(
        () => this.send<never>(read, 'data', options),
        change,
        (body, ifMatch) => this.send<After>({ ...write, body, ifMatch }, 'data', options),
        options.signal,
      );
    return apiPromise(this.recordTurns.take(read.path, options.signal, work));
  }

  private async send<Data>(operation: Operation, shape: Shape, options: RequestOptions): Promise<Reply<Data>> {
    const { signal, maxRetryDelay = this.#options.maxRetryDelay ?? ONE_MINUTE } = options;
    const maxRetries = canResend(operation.upload) ? (options.maxRetries ?? this.#options.maxRetries ?? 2) : 0;
    const request = this.prepare(operation, shape, options);
    const call: Call = { category: operation.category, number: this.callsMade++, maxRetryDelay, signal };

    /** A failure that leaves open whether its attempt took effect. */
    let doubt: Error | undefined;
    for (let retriesMade = 0; ;) {
      if (signal?.aborted) throw abortError(signal);
      const release = await this.pacer.acquire(call);
      try {
        return await this.attempt<Data>(request, release);
      } catch (error) {
        // The edit that came between may be this call's own, which must not be made twice.
        if (doubt && operation.ifMatch && isStale(error)) throw doubt;
        if (!(error instanceof RateLimitError)) doubt = error as Error;
        const delay = retryDelay(error, retriesMade, maxRetryDelay);
        if (delay === undefined || maxRetries === 0) throw error;
        // The pacer holds the whole lane for the wait, and the call keeps its place in it.
        if (error instanceof RateLimitError && error.retryAfter && this.pacer.absorbsRefusal(call, delay)) {
          // Over a wait of days, failures that are far apart must not add up.
          if (delay > ONE_MINUTE) retriesMade = 0;
          continue;
        }
        if (++retriesMade > maxRetries) throw error;
        this.#options.logger?.debug(`ropeline: retry ${retriesMade} of ${maxRetries} in ${Math.round(delay)} ms`);
        await sleep(delay, signal);
      }
    }
  }

  private prepare(operation: Operation, shape: Shape, options: RequestOptions): Request {
    const json = operation.body && JSON.stringify(operation.body);
    const headers = { ...this.#headers };
    if (json !== undefined) headers['content-type'] = 'application/json';
    if (operation.upload !== undefined) headers['content-type'] = 'text/csv';
    if (operation.ifMatch) headers['if-match'] = operation.ifMatch;
    if (operation.method === 'POST')
      headers['idempotency-key'] = options.idempotencyKey ?? (this.#options.newIdempotencyKey ?? randomKey)();
    const url = this.baseURL + operation.path + (operation.query ? queryString(operation.query) : '');
    return { url, headers: Object.assign(headers, lowerCased(options.headers)), json, operation, shape, options };
  }

  private async attempt<Data>(request: Request, release: (answer?: Answer) => void): Promise<Reply<Data>> {
    const { url, headers, json, operation, shape, options } = request;
    const { method, upload } = operation;
    const { fetch = globalThis.fetch, logger, timeout = ONE_MINUTE } = this.#options;
    const watchdog = new Watchdog(options.timeout ?? timeout, options.signal);
    let answer: Answer | undefined;
    let isStreaming = false;

    try {
      logger?.debug(
        `ropeline: ${method} ${url} ${JSON.stringify(headers, (name, value: unknown) => (SECRET_HEADERS.test(name) ? '[hidden]' : value))}`,
      );
      const body = upload === undefined ? { body: json } : await uploadBody(upload, watchdog, options.onProgress);
      const response = await fetch(url, { method, headers, signal: watchdog.signal, ...body });
      const requestId = response.headers.get('x-request-id') ?? undefined;
      const rateLimits = parseRateLimits(response.headers);
      answer = { status: response.status, rateLimits };
      logger?.debug(`ropeline: ${response.status} for ${method} ${url} (${requestId})`);

      if (!response.ok) throw (answer.error = errorFor(response, await response.text()));
      if (shape === 'stream') {
        isStreaming = true;
        return { data: watchedBody(response, watchdog) as Data, response, requestId, rateLimits };
      }
      const text = await (upload === undefined
        ? response.text()
        : readImportReply(watchedBody(response, watchdog), options.onProgress));
      const { data, pagination, status_code: status } = JSON.parse(text) as Page<unknown> & Partial<ErrorBody>;
      // A long import has sent its 200 by the time that it fails.
      if (status !== undefined) throw errorFor({ status, headers: response.headers }, text);
      return { data: (shape === 'page' ? { data, pagination } : data) as Data, response, requestId, rateLimits };
    } catch (error) {
      throw error instanceof RopelineError ? error : watchdog.explain(error);
    } finally {
      if (!isStreaming) watchdog.stop();
      release(answer);
      if (answer && answer.status !== 401) this.note(answer.rateLimits);
    }
  }

  private note(rateLimits: RateLimitState[]): void {
    const { onNearLimit, nearLimitThreshold = 0.8 } = this.#options;
    // Beside a quota, a limit on bursts is no news: every paced burst fills it, again and again.
    const shortest = rateLimits.some(({ window }) => window >= 60) ? 60 : 1;
    const isNear = (state?: RateLimitState) =>
      state && state.window >= shortest && state.limit - state.remaining >= state.limit * nearLimitThreshold;
    for (const state of rateLimits) {
      const wasNear = isNear(this.rateLimits.get(state.policy));
      this.rateLimits.set(state.policy, state);
      // Apart from the call, whose result a faulty callback must not lose.
      if (onNearLimit && isNear(state) && !wasNear) queueMicrotask(() => onNearLimit(state));
    }
  }
}

function lowerCased(headers: Record<string, string> | undefined): Record<string, string> | undefined {
  return headers && Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}

/** Pages that are not served over HTTPS have no `randomUUID`. */
function randomKey(): string {
  return (crypto as Partial<Crypto>).randomUUID?.() ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
}
