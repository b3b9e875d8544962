import { createStore, useStore } from '@mantine/store';
import { relativeTime } from '../format';

const WEEK_SECONDS = 7 * 86_400;

/** Keeps "just now" from standing all day. */
const ticks = createStore({});
setInterval(() => ticks.setState({}), 20_000);

/** Relative within a week, and then the date. */
export function Time({ at, otherwise }: { at: string | null; otherwise?: string }) {
  useStore(ticks);
  if (!at) return otherwise;
  const date = new Date(at);
  const seconds = (date.getTime() - Date.now()) / 1000;
  return (
    <time dateTime={at} title={date.toLocaleString()}>
      {Math.abs(seconds) < 60
        ? seconds > 1
          ? 'shortly'
          : 'just now'
        : Math.abs(seconds) < WEEK_SECONDS
          ? relativeTime(seconds)
          : date.toLocaleDateString('en', { dateStyle: 'medium' })}
    </time>
  );
}
