import { searchTerms } from '@ropeline/fields';

/** A WHERE clause that is put together from a request's filters, with every value bound as a parameter. */
export class Conditions {
  constructor(
    private readonly parts: string[] = [],
    readonly values: unknown[] = [],
  ) {}

  get sql(): string {
    return this.parts.join(' AND ') || 'true';
  }

  /** Gives the placeholder for a value. */
  bind(value: unknown): string {
    return `$${this.values.push(value)}`;
  }

  add(sql: string): this {
    this.parts.push(`(${sql})`);
    return this;
  }

  /** Adds a condition in which each `?` stands for the value, unless the value is undefined: a filter that was not sent. */
  match(sql: string, value: unknown): this {
    if (value === undefined) return this;
    const placeholder = this.bind(value);
    return this.add(sql.replaceAll('?', () => placeholder));
  }

  /** Adds a user's search, of a column that holds `searchTextOf` each row. */
  search(column: string, query = ''): this {
    const holds = (piece: string) => `${column} LIKE ${this.bind(containing(piece))}`;
    for (const alternatives of searchTerms(query))
      this.add(alternatives.map((pieces) => pieces.map(holds).join(' AND ')).join(' OR '));
    return this;
  }

  copy(): Conditions {
    return new Conditions([...this.parts], [...this.values]);
  }
}

/** A LIKE pattern for text that holds `term`, in which `%` and `_` mean themselves. */
function containing(term: string): string {
  return `%${term.replace(/[\\%_]/g, '\\$&')}%`;
}
