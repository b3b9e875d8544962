import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { parse } from '@ropeline/errors';
import type { z } from 'zod';

/** Nest's own schema pipe deletes keys named `constructor` and `prototype`, which in users' metadata are data. */
export class ValidationPipe implements PipeTransform {
  transform(value: unknown, { type, schema }: ArgumentMetadata): unknown {
    if (!schema) return value;
    return parse(schema as z.ZodType, type === 'body' && value === undefined ? {} : value);
  }
}
