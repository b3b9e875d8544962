import { searchTerms } from '@ropeline/fields';

const INDEXED_LENGTH = 16;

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
    for (const alternatives of searchTerms(query))
      this.add(alternatives.map((pieces) => this.holdsAll(column, pieces)).join(' OR '));
    return this;
  }

  copy(): Conditions {
    return new Conditions([...this.parts], [...this.values]);
  }

  /**
   * The index reads a list of rows for every three characters of a LIKE pattern, and some, as in ".com" or "+1", are in most
   * rows. So it gets only the telling parts, and `strpos` checks the rest.
   */
  private holdsAll(column: string, pieces: string[]): string {
    const isTelling = (piece: string) => piece.trim().length >= 3;
    const conditions = pieces.flatMap((piece) => {
      const indexed = isTelling(piece) || !pieces.some(isTelling) ? [...piece].slice(0, INDEXED_LENGTH).join('') : '';
      return [
        indexed ? `${column} LIKE ${this.bind(containing(indexed))}` : [],
        indexed === piece ? [] : `strpos(${column}, ${this.bind(piece)}) > 0`,
      ].flat();
    });
    return conditions.join(' AND ');
  }
}

/** A LIKE pattern for text that holds `term`, in which `%` and `_` mean themselves. */
function containing(term: string): string {
  return `%${term.replace(/[\\%_]/g, '\\$&')}%`;
}
