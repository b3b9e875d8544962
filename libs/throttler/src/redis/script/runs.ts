/** Moving buckets between a counter's body and its head. */
export const RUNS = `
-- Fills the empty front from the body, or else from the back. Gives the front, and the new size of the back.
local function fillFront(key, head, backSize)
  local first, last, size = readIndex(key)
  local front = read(key, first, math.min(first + RUN_SIZE, last))
  first = first + #front
  if front == '' then front, backSize = sub(head, BACK_AT + 1, BACK_AT + backSize), 0 end
  call('SETRANGE', key, text(INDEX_AT - #front), front .. pack(INDEX, first, last, size))
  return front, backSize
end

-- Moves the full back to the body. Gives the new size of the front.
local function emptyBack(key, head, frontSize)
  local first, last, size = readIndex(key)
  if last + RUN_SIZE > size then
    rewrite(key, readClosed(key, frontSize, RUN_SIZE))
    return 0
  end
  call('SETRANGE', key, text(last), sub(head, BACK_AT + 1, BACK_AT + RUN_SIZE))
  call('SETRANGE', key, INDEX_FIRST, pack(INDEX, first, last + RUN_SIZE, size))
  return frontSize
end
`;
