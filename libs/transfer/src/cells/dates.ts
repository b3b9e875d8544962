import { bare } from './words';

export type DateOrder = 'dmy' | 'mdy';

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'];

/** A day's number in a spreadsheet, from 1954 to 2091, with its time as a fraction. */
const DAY_NUMBER = /^[2-6]\d{4}(?:[.,]\d+)?$/;
const DAY_NUMBER_OF_1970 = 25_569;
const SECONDS_A_DAY = 86_400;

let months: Map<string, number> | undefined;

/** By its name, whole or shortened. */
function monthOf(name: string): number | undefined {
  months ??= new Map(
    LANGUAGES.flatMap((language) => {
      const names = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
      return Array.from({ length: 12 }, (_, month) => bare(names.format(Date.UTC(2000, month)))).flatMap(
        (whole, month) => [whole.slice(0, 3), whole.slice(0, 4), whole].map((text) => [text, month + 1] as const),
      );
      // In French, it begins both June and July.
    }).filter(([text]) => text !== 'jui'),
  );
  return months.get(bare(name));
}

const YEAR = String.raw`(?<year>\d{4}|\d\d)`;
const MONTH_NAME = String.raw`(?<month>[a-zà-ü]{3,10})\.?`;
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
  if (DAY_NUMBER.test(text))
    return new Date(1000 * Math.round((Number(text.replace(',', '.')) - DAY_NUMBER_OF_1970) * SECONDS_A_DAY));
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
  const date = `${fullYear}-${pad(Number(month) || monthOf(month!))}-${pad(day)}`;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const offset = `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}`;
  const time = new Date(`${date}T${pad(hours)}:${minute}:${second}.${fraction}${offset}`);

  // Date would make 30 February a day in March.
  const exists = new Date(date).getUTCDate() === Number(day);
  return exists && time.getUTCFullYear() >= 1000 && time.getUTCFullYear() <= 9999 ? time : 'unreadable';
}
