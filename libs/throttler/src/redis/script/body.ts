import { BACK_AT, BODY_AT, INDEX, INDEX_AT, RUN_SIZE } from './layout';

/** Reading and writing what lies beyond a counter's head. */
export const BODY = `
-- Redis would turn a number into text by way of a float, which takes longer than the command.
local format = string.format

local function read(key, from, to)
  return from < to and call('GETRANGE', key, format('%d', from), format('%d', to - 1)) or ''
end

local function readIndex(key)
  local index = call('GETRANGE', key, '${INDEX_AT}', '${BODY_AT - 1}')
  if index == '' then return 0, 0, 0 end
  return unpack('${INDEX}', index)
end

-- The closed buckets, oldest first. With a bound, only so many bytes of them are sure to be right.
local function readClosed(key, frontSize, backSize, bound)
  local first, last = readIndex(key)
  local body = read(key, first, math.min(last, first + (bound or last)))
  return read(key, ${INDEX_AT} - frontSize, ${INDEX_AT}) .. body .. read(key, ${BACK_AT}, ${BACK_AT} + backSize)
end

-- Makes a new body of the older and newer buckets, gives its index, and leaves the head to be written. The body has an
-- eighth to spare, where Redis itself would double the string.
local function rewrite(key, older, newer)
  local length = #older + #newer
  local room = string.rep('${' '.repeat(RUN_SIZE)}', 4 + math.floor(length / ${RUN_SIZE} / 8))
  local first, last, size = ${BODY_AT}, ${BODY_AT} + length, ${BODY_AT} + length + #room
  call('SET', key, string.rep(' ', ${INDEX_AT}) .. pack('${INDEX}', first, last, size) .. older .. newer .. room, 'KEEPTTL')
  return first, last, size
end

-- Fills the front and empties the back, and gives the front. Steady traffic needs both at about the same hit.
local function moveUp(key, head, frontSize, backSize)
  local first, last, size = readIndex(key)
  local taken = math.min(${RUN_SIZE} - frontSize, last - first)
  local skipsBody = math.min(${RUN_SIZE} - frontSize - taken, backSize)
  local front = sub(head, ${INDEX_AT + 1} - frontSize, ${INDEX_AT}) .. read(key, first, first + taken)
  if skipsBody > 0 then front = front .. sub(head, ${BACK_AT + 1}, ${BACK_AT} + skipsBody) end
  first = first + taken

  local back = sub(head, ${BACK_AT + 1} + skipsBody, ${BACK_AT} + backSize)
  if last + #back > size then
    first, last, size = rewrite(key, read(key, first, last), back)
  elseif back ~= '' then
    call('SETRANGE', key, format('%d', last), back)
    last = last + #back
  end
  call('SETRANGE', key, format('%d', ${INDEX_AT} - #front), front .. pack('${INDEX}', first, last, size))
  return front
end

-- Makes every closed bucket wide, and leaves them all in the body.
local function widen(key, frontSize, backSize)
  rewrite(key, string.gsub(readClosed(key, frontSize, backSize), '...', '%0\\0\\0\\0\\0\\0'), '')
end
`;
