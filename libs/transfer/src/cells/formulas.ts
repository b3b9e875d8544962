/** A spreadsheet would run a cell that starts so. Apostrophes in front count too, which makes the guard reversible. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** A spreadsheet that expects another separator overlooks the quotes around a cell, and starts a new one after each of these. */
const INNER_FORMULA = /[;\t\r\n](?=['" ]*[=+\-@])/g;
const INNER_GUARD = /(?<=[;\t\r\n])'(?=['" ]*[=+\-@])/g;

const MAY_HOLD_FORMULA = /^['=+\-@]|[;\t\r\n]/;

export function guardFormula(text: string): string {
  if (!MAY_HOLD_FORMULA.test(text)) return text;
  return (FORMULA.test(text) ? `'${text}` : text).replace(INNER_FORMULA, "$&'");
}

export function unguardFormula(cell: string): string {
  if (!cell.includes("'")) return cell;
  const text = cell.replace(INNER_GUARD, '');
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** JSON has escapes, so any parser reads the value back as it was. Of the separators, it holds only semicolons unescaped. */
export function guardedJson(value: object): string {
  return JSON.stringify(value).replace(INNER_FORMULA, String.raw`\u003b`);
}
