import { lazily } from './lazily';
import { Empty } from './page';
import type { TimeBars as Bars, TimeBarsProps } from './time-bars';

const NoChart = () => <Empty>The chart could not be loaded. Reload the page to try again.</Empty>;

// The chart library is loaded only where a chart is shown.
const TimeBars = lazily<TimeBarsProps<unknown>>(() =>
  import('./time-bars').then(
    ({ TimeBars }) => TimeBars,
    () => NoChart,
  ),
) as typeof Bars;

export function TimeChart<Point>(props: TimeBarsProps<Point>) {
  return (
    <div className="chart">
      <TimeBars {...props} />
    </div>
  );
}
