import { Logger } from '@nestjs/common';
import { Child } from '@ropeline/testing';

/** What the limiter logs when it starts to count in memory. */
const FALL_BACK = /.*rate limits are (?:degraded|not shared).*/;

/**
 * Memory is far faster than Redis, so the figures of a suite mean nothing if any of its processes fell back, however
 * briefly. This rejects at once, before they are printed.
 */
export function withoutFallBack(suite: () => Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const watch = (text: string) => {
      const sign = FALL_BACK.exec(text);
      if (sign) reject(new Error(`The limiter fell back to memory: ${sign[0]}`));
    };
    const report = (message: unknown) => {
      console.error(message);
      watch(String(message));
    };
    Child.onOutput = watch;
    Logger.overrideLogger({ log: () => undefined, warn: report, error: report });
    suite().then(resolve, reject);
  });
}
