import { normalizeEmail } from './email';
import { text } from './text';

/**
 * Contacts are searched in a stored copy of their text, which is folded just as a query is. Folding here, and not in SQL, makes
 * a search the same in every database locale. A change to it needs a migration that folds the stored text again.
 */

const NOT_ASCII = /[^ -~]/;
const APOSTROPHES = /[`´‘’‛ʹʻʼ′＇]/g;
const DASHES = /\p{Dash}/gu;
const ACCENTS_AND_INVISIBLE = /(?=\p{Mark})[\p{Diacritic}\p{scx=Arabic}]|\p{Default_Ignorable_Code_Point}/gu;
/** Both runs start at a multiple of 16. */
const ARABIC_DIGITS = /[٠-٩۰-۹]/g;
/** Letters whose accent Unicode does not split off, and the final sigma. */
const PLAIN_LETTERS: Record<string, string> = {
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ł: 'l',
  ø: 'o',
  œ: 'oe',
  ß: 'ss',
  þ: 'th',
  ς: 'σ',
};
const OTHER_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');
/** These scripts put no space between words, so any character may start one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const PUNCTUATION = /[^\p{Letter}\p{Mark}\p{Number}\s]/gu;

const BETWEEN_DIGITS = /(?<=\d)[()./-]+(?=\d)/g;
const BETWEEN_PHONE_DIGITS = /(?<=\d)[\s()./-]+(?=\d)/g;
/** A word of a query that may be a piece of a phone number. */
const DIGIT_GROUP = /^[+(-]*\d[\d()./-]*$/;
const PHONE_PUNCTUATION = /^[+()./-]+$/;
/** As in `Watson, Mary <mary@example.com>`. */
const PASTED_PUNCTUATION = /^<(?=.)|(?<=.)[>,;]+$/g;
/** The index holds runs of three characters, and the starts of words. */
const SHORT_WORD = /^[\p{Letter}\p{Number}]{1,2}$/u;
const MAX_WORDS = 20;

export const search = text(255).refine(
  (query) => query.trim().split(/\s+/).length <= MAX_WORDS,
  `Must have at most ${MAX_WORDS} words`,
);

interface Contact {
  name?: string | null;
  email?: string | null;
  company?: string | null;
  phone?: string | null;
}

export function searchTextOf({ name, email, company, phone }: Contact): string {
  const words = fold(`${name ?? ''} ${normalizeEmail(email ?? '')} ${company ?? ''}`).replace(BETWEEN_DIGITS, '');
  return ` ${markWordStarts(`${words} ${fold(phone ?? '').replace(BETWEEN_PHONE_DIGITS, '')}`)}`;
}

/**
 * What a contact's search text must hold to match the query: for each item, all the pieces of one of its alternatives. Groups of
 * digits in a row are either one phone number or separate words.
 */
export function searchTerms(query: string): string[][][] {
  const runs: string[][] = [];
  let digits: string[] | undefined;
  for (const typed of fold(query).split(/\s+/).filter(Boolean)) {
    const word = typed.replace(PASTED_PUNCTUATION, '');
    if (DIGIT_GROUP.test(word)) {
      if (!digits) runs.push((digits = []));
      digits.push(word.replace(/\D/g, ''));
    } else if (!digits || !PHONE_PUNCTUATION.test(word)) {
      digits = undefined;
      runs.push([normalizeWord(word)]);
    }
  }
  return runs.map((run) => (run.length > 1 ? [[run.join('')], run] : [run]).map((words) => words.map(pieceFor)));
}

function normalizeWord(word: string): string {
  return (word.includes('@') ? fold(normalizeEmail(word)) : word).replace(BETWEEN_DIGITS, '');
}

function pieceFor(word: string): string {
  const piece = markWordStarts(word).trim();
  return SHORT_WORD.test(piece) ? ` ${piece}` : piece;
}

/** Takes out all that a search ignores. */
function fold(value: string): string {
  if (!NOT_ASCII.test(value)) return value.toLowerCase().replaceAll('`', "'");
  return value
    .replace(APOSTROPHES, "'")
    .normalize('NFKD')
    .replace(ACCENTS_AND_INVISIBLE, '')
    .toUpperCase()
    .toLowerCase()
    .replace(OTHER_LETTERS, (letter) => PLAIN_LETTERS[letter]!)
    .replace(ARABIC_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(DASHES, '-')
    .replace(/\s/g, ' ')
    .normalize();
}

/** Puts a space before each word, so that LIKE can ask for a word's start. */
function markWordStarts(folded: string): string {
  return folded.replace(PUNCTUATION, '$& ').replace(UNSPACED, ' $&');
}
