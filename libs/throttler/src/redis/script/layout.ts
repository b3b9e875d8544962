/**
 * How a counter lies in Redis: one string, of as many of these parts as it has needed.
 *
 * Summary  the slots used; the open bucket, as when it frees and its count; when the oldest bucket frees; when the counter
 *          first took a returnable charge, or 0; the width of a closed bucket; and the sizes of the front and the back
 * Back     room for the newest few closed buckets, filled from its start
 * Front    room for the oldest few, which lie at its end
 * Index    the offsets of the body's first live byte, its end, and the end of its room
 * Body     the closed buckets between the front's and the back's, then room for more
 *
 * A closed bucket is the gap in ticks to the next bucket, and a count of 1 or more. It frees at the end of its tick.
 * Buckets leave from the front and join at the back, so most decisions read the first three parts, called the head, and
 * write the first two. The body is touched when the front is empty or the back is full.
 *
 * These constants are written into the script, where a variable would be allocated at every call.
 */

/** Formats of Lua's `struct`. */
export const SUMMARY = '<dddddBBB';
/** The summary's first three fields, which are all that a hit in the open bucket changes. */
export const COUNTS = '<ddd';
export const INDEX = '<III';

/** In bytes. */
export const RUN_SIZE = 48;
export const BACK_AT = 43;
export const INDEX_AT = BACK_AT + 2 * RUN_SIZE;
export const BODY_AT = INDEX_AT + 12;

/** Buckets are narrow until a count needs more than a byte. */
export const NARROW = 3;
export const WIDE = 8;
export const NARROW_BUCKET = '<HB';
export const WIDE_BUCKET = '<HI6';
/** In Lua, the format for the variable `width`. */
export const BUCKET = `width == ${NARROW} and '${NARROW_BUCKET}' or '${WIDE_BUCKET}'`;
