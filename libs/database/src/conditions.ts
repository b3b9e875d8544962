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

  copy(): Conditions {
    return new Conditions([...this.parts], [...this.values]);
  }
}

/** A LIKE pattern for text that holds `term`, in which `%` and `_` mean themselves. */
export function containing(term: string | undefined): string | undefined {
  return term && `%${term.replace(/[\\%_]/g, '\\$&')}%`;
}
