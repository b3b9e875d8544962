import type { z } from 'zod';

const UNITS: Partial<Record<string, string>> = { string: 'character', array: 'item' };
const TYPES: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  date: 'a date',
  object: 'an object',
  record: 'an object',
};

/** Words for Zod's commonest faults, since people read them too: in the dashboard, and beside an import's failed rows. */
export function faultMessage(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'Is required' : `Must be ${TYPES[issue.expected] ?? issue.expected}`;
    case 'too_big':
      return bound(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum);
    case 'too_small':
      if (UNITS[issue.origin] && issue.minimum === 1) return 'Must not be empty';
      return bound(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum);
    case 'invalid_value':
      return `Must be one of: ${issue.values.map(String).join(', ')}`;
    default:
      return undefined;
  }
}

function bound(origin: string, relation: string, limit: number | bigint): string | undefined {
  if (origin === 'date') return undefined;
  const unit = UNITS[origin];
  const amount = `${relation} ${limit.toLocaleString('en')}`;
  return unit ? `Must have ${amount} ${unit}${limit === 1 ? '' : 's'}` : `Must be ${amount}`;
}
