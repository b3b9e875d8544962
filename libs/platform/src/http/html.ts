import escapeHtml from 'escape-html';

/** Markup that is safe as it is. */
export class Html {
  constructor(readonly source: string) {}
}

type Part = Html | string | number | false | null | undefined | Part[];

/** Escapes every value that is not itself `Html`, and leaves out those that are false or absent. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: strings }, ...parts.map(render)));
}

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join('');
  return part instanceof Html ? part.source : escapeHtml(part === false ? '' : String(part ?? ''));
}
