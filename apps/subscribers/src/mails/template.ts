/** Owners' wording has variables and nothing more, so filling it in takes time and memory in proportion to its length. */

export const TEXT_VARIABLES = ['waitlist', 'name', 'first_name', 'position', 'referral_count'] as const;
export const LINK_VARIABLES = ['referral_url', 'status_url', 'invitation_url'] as const;
export type Variable = (typeof TEXT_VARIABLES | typeof LINK_VARIABLES)[number] | 'confirm_url';

const MAX_VARIABLES = 20;

/** `{{ name }}`, or `{{ name | default: "there" }}`. */
const PLACEHOLDER = /\{\{ *(\w+) *(?:\| *default: *"([^"{}]*)" *)?\}\}/g;

export function fill(template: string, values: Record<Variable, string>): string {
  return template.replace(PLACEHOLDER, (_, name: Variable, fallback?: string) => values[name] || (fallback ?? ''));
}

/** What is wrong with a template, if anything. */
export function templateFault(template: string, allowed: readonly string[]): string | undefined {
  const names = Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name!);
  const unknown = names.find((name) => !allowed.includes(name));
  if (unknown) return `Cannot use {{ ${unknown.slice(0, 40)} }}. The variables here are: ${allowed.join(', ')}`;
  if (/\{\{|\{%/.test(template.replace(PLACEHOLDER, '')))
    return 'Write a variable as {{ name }}, or as {{ name | default: "there" }}';
  return names.length > MAX_VARIABLES ? `Must have at most ${MAX_VARIABLES} variables` : undefined;
}
