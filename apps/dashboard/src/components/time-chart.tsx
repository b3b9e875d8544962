import { lazy, Suspense } from 'react';
import type { TimeBarsProps } from './time-bars';
import { Loading } from './loaded';

// The chart library is large, so it is loaded only where a chart is shown.
const TimeBars = lazy(async () => ({
  default: (await import('./time-bars')).TimeBars,
})) as typeof import('./time-bars').TimeBars;

export function TimeChart<Point>(props: TimeBarsProps<Point>) {
  return (
    <div className="chart">
      <Suspense fallback={<Loading />}>
        <TimeBars {...props} />
      </Suspense>
    </div>
  );
}
