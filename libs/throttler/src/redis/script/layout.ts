/**
 * How a counter lies in Redis: one string, of a summary, an index and a body.
 *
 * Summary  the slots used; the open bucket, as when it frees and its count; when the oldest bucket frees; and when the
 *          counter first took a returnable charge, or 0
 * Index    the width of a closed bucket; the offsets of the body's first live byte, its end, and the end of its room; and
 *          two short runs of closed buckets: the front, which come before the body's, and the back, which come after
 * Body     the other closed buckets, then room for more
 *
 * A closed bucket is the gap in ticks to the next bucket, and a count of 1 or more. It frees at the end of its tick.
 * Buckets leave from the front and join at the back, so a decision reads and writes only the head, which is the summary and
 * the index. The body is touched once in a run's length. When its room runs out it is copied to a string an eighth larger
 * than it needs, where Redis itself would double the size.
 */
export const LAYOUT = `
local SUMMARY, INDEX, HEAD = '<ddddd', '<BIIIBc0Bc0', '<dddddBIIIBc0Bc0'
local INDEX_AT, RUN_SIZE, HEAD_SIZE, HEAD_LAST = 41, 48, 151, '150'
-- Buckets are narrow until a count needs more than a byte.
local NARROW, WIDE, NARROW_BUCKET, WIDE_BUCKET = 3, 8, '<HB', '<HI6'

-- Redis would turn a number into text by way of a float, which takes longer than the command.
local function text(number)
  return string.format('%d', number)
end

local function readBody(key, from, to)
  return from < to and call('GETRANGE', key, text(from), text(to - 1)) or ''
end

-- Writes the string anew, with these closed buckets.
local function rewrite(key, summary, width, closed)
  local index, body
  if #closed <= RUN_SIZE then
    index, body = pack(INDEX, width, HEAD_SIZE, HEAD_SIZE, HEAD_SIZE, #closed, closed, 0, ''), ''
  else
    local room = string.rep(string.rep(' ', RUN_SIZE), 4 + math.floor(#closed / RUN_SIZE / 8))
    index = pack(INDEX, width, HEAD_SIZE, HEAD_SIZE + #closed, HEAD_SIZE + #closed + #room, 0, '', 0, '')
    body = string.rep(' ', 2 * RUN_SIZE) .. closed .. room
  end
  call('SET', key, summary .. index .. body, 'KEEPTTL')
end
`;
