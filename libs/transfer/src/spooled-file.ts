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

/** An upload kept on disk, to be read several times. The file has no name, so not even a crash leaves it behind. */
export class SpooledFile {
  private constructor(
    private readonly handle: FileHandle,
    readonly size: number,
    readonly digest: string,
  ) {}

  static async from(upload: Readable): Promise<SpooledFile> {
    const path = join(tmpdir(), `ropeline-import-${randomUUID()}`);
    const handle = await open(path, 'wx+', 0o600);
    const hash = createHash('sha256');
    let size = 0;
    try {
      await unlink(path);
      // Destroying the upload would close the connection before the refusal is sent.
      for await (const chunk of upload.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        if ((size += chunk.length) > MAX_FILE_BYTES) throw fileTooLarge();
        hash.update(chunk);
        await handle.appendFile(chunk);
      }
    } catch (error) {
      await handle.close();
      throw upload.errored ? invalid('', 'The upload was cut short') : error;
    }
    return new SpooledFile(handle, size, hash.digest('base64url'));
  }

  async *chunks(onRead?: (share: number) => void): AsyncGenerator<Buffer> {
    for (let position = 0; position < this.size; position += CHUNK_BYTES) {
      const { buffer, bytesRead } = await this.handle.read(Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, position);
      onRead?.(position / this.size);
      yield buffer.subarray(0, bytesRead);
    }
  }

  close(): Promise<void> {
    return this.handle.close();
  }
}
