import { invalid } from './validation';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A double keeps any number of up to 15 digits that is not vanishingly small. */
const HAS_LONG_NUMBER = /[:,[]\s*-?(?:[\d.]{16}|[\d.]+[eE]-\d{3})/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(\d[\d.]*)([eE][+-]?\d+)?/g;
/** As many as any program needs to print a double. */
const MAX_FLOAT_DIGITS = 17;

/** A body's JSON, nothing for an empty one, or the error that says what is wrong with it. */
export function parseJson(body: Buffer): unknown {
  try {
    return body.length > 0 ? parseWithoutRounding(utf8.decode(body)) : undefined;
  } catch (error) {
    return invalid('', `The body is not valid JSON: ${(error as Error).message.toWellFormed()}`);
  }
}

/** As `JSON.parse`, but a number that would be rounded becomes `Infinity`, which schemas refuse under its own path. */
export function parseWithoutRounding(json: string): unknown {
  const value: unknown = JSON.parse(json);
  if (!HAS_LONG_NUMBER.test(json)) return value;
  return JSON.parse(
    json.replace(STRING_OR_NUMBER, (token, digits?: string, exponent?: string) =>
      digits === undefined || isKept(digits, exponent) ? token : '1e999',
    ),
  );
}

function isKept(digits: string, exponent = ''): boolean {
  const { length } = /[1-9](?:\d*[1-9])?/.exec(digits.replace('.', ''))?.[0] ?? '';
  const value = Number(digits + exponent);
  if (length < 16) return length === 0 || value !== 0;
  const [, whole] = /^(\d+)(?:\.0+)?$/.exec(digits + exponent) ?? [];
  return whole ? String(value) === whole : length <= MAX_FLOAT_DIGITS;
}
