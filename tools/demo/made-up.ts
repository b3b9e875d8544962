/** Made-up people for the demo. Every address is under a domain reserved for examples. */

const FIRST_NAMES =
  'Amara Ben Chloé Dev Elif Farid Greta Hugo Imani Jonas Keiko Liam Marta Nils Olu Priya Quinn Rosa Sami Tess Uma Viktor Wen Zoë'.split(
    ' ',
  );
const LAST_NAMES =
  'Adler Banda Costa Dahl Evans Fischer Gupta Haddad Ito Jansen Kowal Lopez Moreau Novak Okafor Park Rossi Silva Tanaka Varga Weber'.split(
    ' ',
  );
const COMPANIES = [
  'Alder Labs',
  'Bluefin Cargo',
  'Cobalt Health',
  'Driftwood Studio',
  'Ember Foods',
  'Fernway',
  'Granite Legal',
  'Harbor Analytics',
  'Juniper Travel',
];

let seed = 1;

/** From 0 to 1, the same sequence in every run. */
export function chance(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

/** Earlier items are likelier. */
export function pick<Item>(items: readonly Item[], skew = 1): Item {
  return items[Math.floor(chance() ** skew * items.length)]!;
}

export function someone(): { name: string; email: string; company: string } {
  const [first, last, company] = [pick(FIRST_NAMES), pick(LAST_NAMES), pick(COMPANIES)];
  const plain = (text: string) => text.normalize('NFD').replace(/\W/g, '').toLowerCase();
  return { name: `${first} ${last}`, company, email: `${plain(first)}.${plain(last)}@${plain(company)}.example` };
}

export function daysAgo(days: number): string {
  return new Date(Date.now() - days * 86_400_000).toISOString();
}
