import { createHash, randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { ApiError, invalid } from '@ropeline/errors';

export const MAX_FILE_BYTES = 500 * 2 ** 20;
const CHUNK_BYTES = 64 * 1024;

export function fileTooLarge(): ApiError {
  return new ApiError('PAYLOAD_TOO_LARGE', 'The file is over 500 MB.', {
    suggestion: 'Split it, and import each part.',
  });
}

/** A file, or part of one, that can be read several times. */
export interface Bytes {
  readonly size: number;
  chunks(): AsyncGenerator<Buffer>;
}

/** A temporary file. It has no name, so not even a crash leaves it behind. */
export class SpooledFile implements Bytes, AsyncDisposable {
  size = 0;

  private constructor(private readonly handle: FileHandle) {}

  static async create(): Promise<SpooledFile> {
    const path = join(tmpdir(), `ropeline-import-${randomUUID()}`);
    const handle = await open(path, 'wx+', 0o600);
    await unlink(path);
    return new SpooledFile(handle);
  }

  get descriptor(): number {
    return this.handle.fd;
  }

  /** Stores an upload, and gives its SHA-256. */
  async receive(upload: Readable): Promise<string> {
    const hash = createHash('sha256');
    try {
      // Destroying the upload would close the connection before the refusal is sent.
      for await (const chunk of upload.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        if ((this.size += chunk.length) > MAX_FILE_BYTES) throw fileTooLarge();
        hash.update(chunk);
        await this.handle.appendFile(chunk);
      }
    } catch (error) {
      throw upload.errored ? invalid('', 'The upload was cut short') : error;
    }
    return hash.digest('base64url');
  }

  async *chunks(start = 0, end = this.size): AsyncGenerator<Buffer> {
    for (let position = start; position < end; position += CHUNK_BYTES) {
      const length = Math.min(CHUNK_BYTES, end - position);
      const { buffer, bytesRead } = await this.handle.read(Buffer.allocUnsafe(length), 0, length, position);
      yield buffer.subarray(0, bytesRead);
    }
  }

  slice(start: number, end: number): Bytes {
    return { size: end - start, chunks: () => this.chunks(start, end) };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.handle.close();
  }
}
