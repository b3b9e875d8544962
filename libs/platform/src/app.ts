import type { Type } from '@nestjs/common';
import type { Schema } from '@ropeline/database';

/** One of the API's apps, which runs alone or in one process with others. */
export interface App {
  name: string;
  module: Type;
  /** Its tables. */
  schemas: Schema[];
  /** Its groups of operations in the API reference, with their descriptions. */
  tags: Record<string, string>;
}
