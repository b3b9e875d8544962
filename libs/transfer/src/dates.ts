export type DateOrder = 'dmy' | 'mdy';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const YEAR = String.raw`(?<year>\d{4}|\d\d)`;
const MONTH_NAME = String.raw`(?<month>[a-z]{3,9})\.?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const TIME = String.raw`(?:(?:T|,? +(?:at )?)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)? ?(?<half>[ap]m)? ?(?:z|utc|gmt)? ?(?<zone>[+-]\d\d(?::?\d\d)?)?)?`;

const spelling = (date: string) => new RegExp(`^(?:[a-z]{3,6}(?:day)?, )?${date}${TIME}$`, 'i');

/** The one whose day and month could be either way round. */
const NUMERIC = spelling(String.raw`(?<first>\d\d?)[-/.](?<next>\d\d?)[-/.]${YEAR}`);
const SPELLINGS = [
  spelling(String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`),
  NUMERIC,
  spelling(`${DAY}[-. ]+${MONTH_NAME}[-, ]+${YEAR}`),
  spelling(`${MONTH_NAME} +${DAY},? +${YEAR}`),
];

/** The order that this date proves its column to have, if it proves one. */
export function orderShownBy(text: string): DateOrder | undefined {
  const { first, next } = NUMERIC.exec(text)?.groups ?? {};
  if (Number(first) > 12 === Number(next) > 12) return undefined;
  return Number(first) > 12 ? 'dmy' : 'mdy';
}

/** A time without a zone is taken as UTC. */
export function readDate(text: string, order: DateOrder | undefined): Date | 'ambiguous' | 'unreadable' {
  let parts: Partial<Record<string, string>> | undefined;
  for (const pattern of SPELLINGS) if ((parts = pattern.exec(text)?.groups)) break;
  if (!parts) return 'unreadable';

  let { day, month } = parts;
  if (parts.first) {
    const known = orderShownBy(text) ?? order ?? (Number(parts.first) === Number(parts.next) ? 'dmy' : undefined);
    if (!known) return 'ambiguous';
    [day, month] = known === 'dmy' ? [parts.first, parts.next] : [parts.next, parts.first];
  }

  const { year = '', hour = '0', minute = '00', second = '00', fraction = '0', half, zone = '+00' } = parts;
  const pad = (value: string | number | undefined) => String(value).padStart(2, '0');
  const fullYear = year.length === 4 ? year : `${Number(year) < 70 ? 20 : 19}${year}`;
  const date = `${fullYear}-${pad(Number(month) || MONTHS.indexOf(month!.slice(0, 3).toLowerCase()) + 1)}-${pad(day)}`;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const offset = `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}`;
  const time = new Date(`${date}T${pad(hours)}:${minute}:${second}.${fraction}${offset}`);

  // Date would make 30 February a day in March.
  const exists = new Date(date).getUTCDate() === Number(day);
  return exists && time.getUTCFullYear() >= 1000 && time.getUTCFullYear() <= 9999 ? time : 'unreadable';
}
