import type { RequestOptions } from '../options';
import { IS_NODE } from '../runtime';
import type { Upload } from './operation';
import type { Watchdog } from './watchdog';

const CHUNK_BYTES = 64 * 1024;

export function canResend(upload: Upload | undefined): boolean {
  return typeof upload !== 'object' || !(Symbol.asyncIterator in upload || 'getReader' in upload);
}

/** The file as a request's body, which restarts the watchdog whenever more of it is taken. */
export async function uploadBody(
  upload: Upload,
  watchdog: Watchdog,
  onProgress: RequestOptions['onProgress'],
): Promise<RequestInit> {
  const source = canResend(upload) ? new Blob([upload as BlobPart]) : (upload as AsyncIterable<Uint8Array | string>);
  // Browsers stream a request only over HTTP/2, and other runtimes that mimic Node do not take a generator as a body.
  if (!IS_NODE) {
    // Its progress cannot be seen, so neither can a stall.
    watchdog.pause();
    return { body: await blobOf(source) };
  }

  async function* watched(): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const piece of source instanceof Blob ? source.stream() : source) {
      const whole = typeof piece === 'string' ? new TextEncoder().encode(piece) : piece;
      for (let start = 0; start < whole.length; start += CHUNK_BYTES) {
        const chunk = whole.subarray(start, start + CHUNK_BYTES);
        yield chunk;
        watchdog.restart();
        onProgress?.({ phase: 'upload', bytes: (bytes += chunk.length) });
      }
    }
  }
  // To follow a redirect, fetch would keep a copy of the whole file.
  return { body: watched(), duplex: 'half', redirect: 'error', window: null } as unknown as RequestInit;
}

async function blobOf(source: Blob | AsyncIterable<Uint8Array | string>): Promise<Blob> {
  if (source instanceof Blob) return source;
  // Not every browser can iterate over a stream.
  if (source instanceof ReadableStream) return new Response(source).blob();
  const pieces = [];
  for await (const piece of source) pieces.push(piece);
  return new Blob(pieces as BlobPart[]);
}

/** A reply's body, which fails if the server stalls while the reader is waiting for it. */
export function watchedBody(response: Response, watchdog: Watchdog): ReadableStream<Uint8Array> {
  const reader = (response.body ?? new Blob().stream()).getReader();
  watchdog.pause();
  return new ReadableStream({
    async pull(controller) {
      watchdog.restart();
      const { done, value } = await reader.read().catch((error: unknown) => {
        watchdog.stop();
        throw watchdog.explain(error);
      });
      if (done) {
        watchdog.stop();
        return controller.close();
      }
      watchdog.pause();
      controller.enqueue(value);
    },
    cancel(reason) {
      watchdog.stop();
      return reader.cancel(reason);
    },
  });
}

/** A long import sends white space ahead of its JSON, a space for each percent that is done. */
export async function readImportReply(
  body: ReadableStream<Uint8Array>,
  onProgress: RequestOptions['onProgress'],
): Promise<string> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    text += decoder.decode(next.value, { stream: true });
    if (text.trim() === '') onProgress?.({ phase: 'import', percent: text.split(' ').length - 1 });
  }
  return text;
}
