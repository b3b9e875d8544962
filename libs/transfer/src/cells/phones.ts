import { readDate } from './dates';

const PHONE = /^'?\+?(?:[ ()./-]{0,3}\d){7,15}$/;

/** A bare number could be anything, unless it starts as only a phone's does. */
export function isPhone(cell: string): boolean {
  return PHONE.test(cell) && /^0|[+ (-]/.test(cell) && readDate(cell, 'dmy') === 'unreadable';
}
