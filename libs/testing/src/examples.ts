import fc from 'fast-check';
import { SINK_URL } from './installation';
import { type JsonSchema, resolved } from './openapi';

/** Sent even where they are optional: a lead needs one of them, and an update then has something to change. */
const ALWAYS_SENT = ['name', 'email'];

/** A value that is numbered differs from every earlier one, so that it can go in a unique column. */
let serial = 0;

const BY_FORMAT: Partial<Record<string, () => string>> = {
  email: () => `person${++serial}@example.com`,
  uri: () => SINK_URL,
  uuid: () => `00000000-0000-4000-8000-${String(++serial).padStart(12, '0')}`,
  'date-time': () => '2099-01-01T00:00:00.000Z',
  date: () => '2099-01-01',
  time: () => '12:00:00',
};

/** Gives the value for a field of this name, if there is one that its schema cannot tell: a record's id, say. */
export type KnownValues = (name: string) => string | undefined;

/** A small value that fits the schema. A field with a rule that JSON Schema cannot state needs `.meta({ examples })`. */
export function exampleOf(given: JsonSchema, name = '', known: KnownValues = () => undefined): unknown {
  const schema = resolved(given);
  if ('const' in schema) return schema.const;
  if ('example' in schema) return schema.example;
  const listed = schema.examples ?? schema.enum;
  if (listed) return listed[0];
  const choice = (schema.anyOf ?? schema.oneOf)?.find(({ type }) => type !== 'null');
  if (choice) return exampleOf(choice, name, known);

  switch ([schema.type].flat().find((type) => type !== 'null')) {
    case 'boolean':
      return true;
    case 'integer':
    case 'number':
      return numberFor(schema);
    case 'array':
      return (schema.prefixItems ?? Array<JsonSchema>(schema.minItems ?? 1).fill(schema.items ?? {})).map((item) =>
        exampleOf(item, name, known),
      );
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {})
          .filter(([field]) => schema.required?.includes(field) || ALWAYS_SENT.includes(field))
          .map(([field, each]) => [field, exampleOf(each, field, known)]),
      );
    default:
      return known(name) ?? textFor(schema, name);
  }
}

function numberFor({ multipleOf: step = 1, ...bounds }: JsonSchema): number {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = bounds;
  const [low, high] = [Math.max(minimum, exclusiveMinimum), Math.min(maximum, exclusiveMaximum)];
  const multiples = [1, Math.ceil(low / step), Math.floor(low / step) + 1, Math.ceil(high / step) - 1];
  const fits = (value: number) =>
    value >= minimum && value <= maximum && value > exclusiveMinimum && value < exclusiveMaximum;
  return multiples.map((multiple) => multiple * step).find(fits) ?? (low + high) / 2;
}

function textFor({ format, pattern, minLength = 0, maxLength = Infinity }: JsonSchema, name: string): string {
  // The product's own addresses and URLs are looser than the formats, and so are documented as plain strings.
  const formatted = BY_FORMAT[format ?? (/emails?$/.test(name) ? 'email' : /urls?$/.test(name) ? 'uri' : '')];
  if (formatted) return formatted();
  if (!pattern) return `Example ${++serial}`.padStart(minLength, 'x').slice(-maxLength);
  return fc.sample(
    fc.stringMatching(new RegExp(pattern)).filter(({ length }) => length >= minLength && length <= maxLength),
    { seed: ++serial, numRuns: 1 },
  )[0]!;
}
