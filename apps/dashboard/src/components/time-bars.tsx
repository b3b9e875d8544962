import { Bar, BarChart, CartesianGrid, Legend, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { count } from '../format';

const STEPS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 };
const AXIS = { tick: { fill: 'var(--soft)' }, tickLine: false, axisLine: false };
const TOOLTIP = { background: 'var(--surface)', border: '1px solid var(--line)', borderRadius: 8 };

export interface TimeBarsProps<Point> {
  name: string;
  from: number;
  interval: keyof typeof STEPS;
  points: Point[];
  timeOf: (point: Point) => string;
  series: { field: Extract<keyof Point, string>; name: string; colour: number }[];
  isStacked?: boolean;
}

/** Bars up to now, with a gap for each interval that has no point. */
export function TimeBars<Point>({ name, from, interval, points, timeOf, series, isStacked }: TimeBarsProps<Point>) {
  const step = STEPS[interval];
  const byTime = new Map(points.map((point) => [Date.parse(timeOf(point)), point]));
  const data = [];
  for (let at = from - (from % step); at <= Date.now(); at += step) data.push({ ...byTime.get(at), at });

  // Days are UTC's, and would be misnamed in another zone.
  const style: Intl.DateTimeFormatOptions =
    interval === 'day'
      ? { month: 'short', day: 'numeric', timeZone: 'UTC' }
      : { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' };
  const label = (at: unknown) => new Date(at as number).toLocaleString('en', style);

  return (
    <ResponsiveContainer>
      <BarChart title={name} data={data} barCategoryGap="18%" barGap={1} margin={{ top: 6, right: 16 }}>
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis dataKey="at" tickFormatter={label} minTickGap={36} {...AXIS} />
        <YAxis
          width={44}
          allowDecimals={false}
          tickFormatter={(value: number) => value.toLocaleString('en', { notation: 'compact' })}
          {...AXIS}
        />
        <Tooltip
          labelFormatter={label}
          formatter={(value) => count(value as number)}
          contentStyle={TOOLTIP}
          cursor={{ fill: 'var(--raised)' }}
        />
        <Legend iconType="circle" iconSize={8} itemSorter={null} />
        {series.map(({ field, name, colour }) => (
          <Bar<Record<string, number>>
            key={field}
            dataKey={field}
            name={name}
            fill={`var(--series-${colour})`}
            stackId={isStacked ? 'all' : undefined}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </ResponsiveContainer>
  );
}
