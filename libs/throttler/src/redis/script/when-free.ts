import { BACK_AT, BUCKET, SUMMARY } from './layout';

/** When so many of a counter's slots will have come free. */
export const WHEN_FREE = `
local function whenFree(key, tick, slots)
  local used, newest, count, freeAt, _, width, frontSize, backSize = unpack('${SUMMARY}', read(key, 0, ${BACK_AT}))
  if slots > used - count then return newest end

  -- No bucket is empty, so the answer lies among that many of them.
  local closed = readClosed(key, frontSize, backSize, slots * width)
  for at = 1, #closed, width do
    local gap, held = unpack(${BUCKET}, closed, at)
    if held >= slots then return freeAt end
    slots, freeAt = slots - held, freeAt + gap * tick
  end
end
`;
