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
 */
export const LAYOUT = `
local SUMMARY, INDEX = '<dddddBBB', '<III'
local BACK_AT, RUN_SIZE, INDEX_AT, BODY_AT = 43, 48, 139, 151
local HEAD_LAST, INDEX_FIRST, INDEX_LAST = '138', '139', '150'
-- Buckets are narrow until a count needs more than a byte.
local NARROW, WIDE, NARROW_BUCKET, WIDE_BUCKET = 3, 8, '<HB', '<HI6'

-- Redis would turn a number into text by way of a float, which takes longer than the command.
local function text(number)
  return string.format('%d', number)
end

local function read(key, from, to)
  return from < to and call('GETRANGE', key, text(from), text(to - 1)) or ''
end

local function readIndex(key)
  local index = call('GETRANGE', key, INDEX_FIRST, INDEX_LAST)
  if index == '' then return 0, 0, 0 end
  return unpack(INDEX, index)
end

-- The closed buckets, oldest first. With a bound, only so many bytes of them are sure to be right.
local function readClosed(key, frontSize, backSize, bound)
  local first, last = readIndex(key)
  local body = read(key, first, math.min(last, first + (bound or last)))
  return read(key, INDEX_AT - frontSize, INDEX_AT) .. body .. read(key, BACK_AT, BACK_AT + backSize)
end

-- Puts all the closed buckets in a new body, and leaves the summary to be written. The body has an eighth to spare, where
-- Redis itself would double the string.
local function rewrite(key, closed)
  local room = string.rep(string.rep(' ', RUN_SIZE), 4 + math.floor(#closed / RUN_SIZE / 8))
  local index = pack(INDEX, BODY_AT, BODY_AT + #closed, BODY_AT + #closed + #room)
  call('SET', key, string.rep(' ', INDEX_AT) .. index .. closed .. room, 'KEEPTTL')
end
`;
