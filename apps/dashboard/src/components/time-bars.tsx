import { useColorScheme, useElementSize, useMergedRef } from '@mantine/hooks';
import { useEffect, useRef } from 'react';
import uPlot from 'uplot';

import { count } from '../format';

const STEPS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 };
const HEIGHT = 232;
/** The share of an interval that its bars fill. */
const FILLED = 0.72;

export interface TimeBarsProps<Point> {
  name: string;
  from: number;
  interval: keyof typeof STEPS;
  points: Point[];
  timeOf: (point: Point) => string;
  series: { field: Extract<keyof Point, string>; name: string; colour: number }[];
  isStacked?: boolean;
}

/** Bars up to now, with a gap for each interval that has no point. The legend gives the figures under the pointer. */
export function TimeBars<Point>({ name, from, interval, points, timeOf, series, isStacked }: TimeBarsProps<Point>) {
  const element = useRef<HTMLDivElement>(null);
  const { ref, width } = useElementSize<HTMLDivElement>();
  const scheme = useColorScheme();
  const step = STEPS[interval];
  const byTime = new Map(points.map((point) => [Date.parse(timeOf(point)), point]));
  const times: number[] = [];
  for (let at = from - (from % step); at <= Date.now(); at += step) times.push(at);
  const values = series.map(({ field }) => times.map((at) => (byTime.get(at)?.[field] as number | undefined) ?? 0));

  // As text, so that a refresh that changes nothing draws nothing.
  const chart = JSON.stringify({ times, values, series, interval, isStacked } satisfies Chart);
  useEffect(() => {
    if (width === 0) return;
    const plot = draw(element.current!, width, JSON.parse(chart) as Chart);
    return () => plot.destroy();
  }, [width, scheme, chart]);

  const totals = series.map(
    (each, index) => `${each.name}: ${count(values[index]!.reduce((sum, value) => sum + value, 0))}`,
  );
  return <div ref={useMergedRef(ref, element)} role="img" aria-label={`${name}. ${totals.join('. ')}`} />;
}

interface Chart extends Pick<TimeBarsProps<never>, 'interval' | 'isStacked'> {
  times: number[];
  values: number[][];
  series: { name: string; colour: number }[];
}

function draw(element: HTMLElement, width: number, { times, values, series, interval, isStacked }: Chart): uPlot {
  const step = STEPS[interval];
  // A canvas knows no CSS variables.
  const colourOf = (variable: string) => {
    element.style.borderColor = `var(--${variable})`;
    return getComputedStyle(element).borderTopColor;
  };
  // Days are UTC's, and would be misnamed in another zone.
  const style: Intl.DateTimeFormatOptions =
    interval === 'day'
      ? { month: 'short', day: 'numeric', timeZone: 'UTC' }
      : { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' };
  const label = (at: number) => new Date(at).toLocaleString('en', style);
  const axis = { stroke: colourOf('soft'), font: '12px Inter, system-ui, sans-serif', ticks: { show: false } };

  const sumBelow = (index: number) =>
    times.map((_, at) => (isStacked ? values.slice(0, index) : []).reduce((sum, each) => sum + each[at]!, 0));
  const tops = values.map((own, index) => sumBelow(index).map((below, at) => below + own[at]!));
  const barWidth = (step * FILLED) / (isStacked ? 1 : series.length);
  const bars = (index: number) => {
    const offset = (isStacked ? 0 : index * barWidth) - (step * FILLED) / 2;
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- The enum is only in the types. 1 is the scale's own unit.
    const facet = (given: number[]): uPlot.Series.BarsPathBuilderFacet => ({ unit: 1, values: () => given });
    return uPlot.paths.bars!({
      disp: {
        x0: facet(times.map((at) => at + offset)),
        size: facet([barWidth]),
        y0: facet(sumBelow(index)),
        y1: facet(tops[index]!),
      },
    });
  };

  return new uPlot(
    {
      width,
      height: HEIGHT,
      padding: [8, 20, 0, 0],
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      scales: {
        x: { time: false, range: [times[0]! - step / 2, times.at(-1)! + step / 2] },
        y: { range: (_, __, max) => [0, Math.max(4, max * 1.05)] },
      },
      axes: [
        {
          ...axis,
          size: 28,
          space: 70,
          grid: { show: false },
          incrs: [1, 2, 3, 5, 10, 15, 30, 60].map((steps) => steps * step),
          values: (_, splits) => splits.map(label),
        },
        {
          ...axis,
          size: 46,
          space: 44,
          grid: { stroke: colourOf('line'), width: 1 },
          values: (_, splits) =>
            splits.map((value) => (Number.isInteger(value) ? value.toLocaleString('en', { notation: 'compact' }) : '')),
        },
      ],
      series: [
        { label: 'Time', value: (_, at, __, hovered) => (hovered === null ? '' : label(at)) },
        ...series.map(({ name, colour }, index): uPlot.Series => ({
          label: name,
          fill: colourOf(`series-${colour}`),
          width: 0,
          points: { show: false },
          paths: bars(index),
          value: (_, __, ___, hovered) => (hovered === null ? '' : count(values[index]![hovered]!)),
        })),
      ],
    },
    [times, ...tops],
    element,
  );
}
