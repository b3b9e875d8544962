import { ERROR_CODES, type ErrorKind, errorSchema } from '@ropeline/errors';
import { pascalCase } from '@ropeline/fields';
import { namedSchemas, referenceTo } from './named-schemas';

/**
 * The schemas of an error and of each code's details. `Error` stays one plain object, which any generator can read, and
 * `ErrorCase` narrows it for those that can do more.
 */
export function describeErrors(): object {
  const kinds = Object.entries<ErrorKind>(ERROR_CODES);
  const detailed = kinds.flatMap(([code, { details }]) =>
    details ? { code, details, title: pascalCase(code.toLowerCase()) } : [],
  );
  const cases = detailed.map(({ code, title }) => ({
    title,
    properties: { code: { type: 'string', enum: [code] }, details: referenceTo(`${title}Details`) },
    required: ['code'],
  }));
  const others = kinds.flatMap(([code, { details }]) => (details ? [] : code));
  return {
    // Loose, because a later version may add facts.
    ...namedSchemas([
      errorSchema,
      ...detailed.map(({ details, title }) => details.loose().meta({ id: `${title}Details` })),
    ]),
    ErrorCase: {
      description: 'The `details` that go with each `code`.',
      oneOf: [...cases, { title: 'Other', properties: { code: { type: 'string', enum: others } }, required: ['code'] }],
    },
  };
}
