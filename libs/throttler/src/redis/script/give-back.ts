import { BACK_AT, BUCKET, SUMMARY } from './layout';

/** Takes slots out of the bucket that a charge went into. A bucket that is left empty goes, and so does an empty counter. */
export const GIVE_BACK = `
local function giveBack(key, window, tick, slots, chargedAt)
  local summary = read(key, 0, ${BACK_AT})
  if summary == '' then return end
  local used, newest, count, oldest, returnableSince, width, frontSize, backSize = unpack('${SUMMARY}', summary)
  -- The charge was to an earlier counter of this name, which ran out or was reset.
  if returnableSince == 0 or returnableSince > chargedAt then return end

  local dueAt = chargedAt + window
  local ticksBack = tick > 0 and math.ceil(newest / tick) - math.ceil(dueAt / tick) or 0
  if ticksBack == 0 and slots < count then
    summary = pack('${SUMMARY}', used - slots, newest, count - slots, oldest, returnableSince, width, frontSize, backSize)
    return call('SETRANGE', key, '0', summary)
  end
  if ticksBack == 0 and used == count then return call('DEL', key) end

  local bucket, closed = ${BUCKET}, readClosed(key, frontSize, backSize)
  if ticksBack == 0 then
    -- The newest closed bucket becomes the open one.
    local gap, held = unpack(bucket, closed, #closed - width + 1)
    used, newest, count, closed = used - count, newest + -newest % tick - gap * tick, held, sub(closed, 1, -width - 1)
  else
    local offset, gap, held = #closed
    while ticksBack > 0 and offset > 0 do
      offset = offset - width
      gap, held = unpack(bucket, closed, offset + 1)
      ticksBack = ticksBack - gap
    end
    if ticksBack ~= 0 then return end

    local after = sub(closed, offset + width + 1)
    if slots < held then
      closed = sub(closed, 1, offset) .. pack(bucket, gap, held - slots) .. after
    elseif offset == 0 then
      closed, oldest = after, oldest + gap * tick
    else
      local gapBefore, heldBefore = unpack(bucket, closed, offset - width + 1)
      closed = sub(closed, 1, offset - width) .. pack(bucket, gapBefore + gap, heldBefore) .. after
    end
    used = used - math.min(slots, held)
  end
  if used == count then oldest = newest end
  rewrite(key, closed, '')
  call('SETRANGE', key, '0', pack('${SUMMARY}', used, newest, count, oldest, returnableSince, width, 0, 0))
end
`;
