import { MAX_USED } from '../../counters/counter-store';

/**
 * Reads a ticket's counters on the way down its shape, and charges each on the way back up, when it is known how many
 * requests fit them all.
 */
export const CHARGE = `
local function charge(shape, place, keyNumber, admitted)
  local key, rule = KEYS[keyNumber], shape[place]
  local limit, cost, window, tick, extras = rule[1], rule[2], rule[3], rule[4], rule[5]
  local monthEnd
  if extras then
    if extras.forget then call('DEL', key) end
    if extras.refund then giveBack(key, window, tick, extras.refund, extras.chargedAt) end
    if extras.monthEnds then monthEnd = extras.monthEnds[now < extras.monthEnds[1] and 1 or 2] end
  end

  local head = call('GETRANGE', key, '0', HEAD_LAST)
  local used, newest, count, oldest, returnableSince, width, frontSize, backSize = 0, 0
  if head ~= '' then used, newest, count, oldest, returnableSince, width, frontSize, backSize = unpack(SUMMARY, head) end

  -- Free what is due.
  local hasFreed = false
  if newest <= now then
    used, newest, count, oldest, returnableSince, width, frontSize, backSize = 0, 0, 0, monthEnd or now, 0, NARROW, 0, 0
  elseif oldest <= now then
    local front, frontEnd = head, INDEX_AT
    repeat
      if frontSize == 0 then
        front, backSize = fillFront(key, head, backSize)
        frontSize, frontEnd = #front, #front
      end
      local gap, held = unpack(width == NARROW and NARROW_BUCKET or WIDE_BUCKET, front, frontEnd - frontSize + 1)
      used, oldest, frontSize = used - held, oldest + gap * tick, frontSize - width
    until oldest > now
    if used == count then oldest = newest end
    hasFreed = true
  end

  local room = limit - used
  if room < cost * admitted then admitted = room > 0 and math.floor(room / cost) or 0 end
  if shape[place + 1] then admitted = charge(shape, place + 1, keyNumber + 1, admitted) end

  -- Add the admitted to the open bucket, after closing it if its tick is over.
  local slots, wasNewest, gap, held = cost * admitted, newest
  if slots > ${MAX_USED} - used then slots = ${MAX_USED} - used end
  if slots > 0 then
    if newest == 0 or tick > 0 and now + window > newest then newest = monthEnd or now + window end
    local tickEnd = wasNewest > 0 and tick > 0 and wasNewest + -wasNewest % tick
    if tickEnd and newest > tickEnd then
      if count > 255 and width == NARROW then
        rewrite(key, (string.gsub(readClosed(key, frontSize, backSize), '...', '%0\\0\\0\\0\\0\\0')))
        width, frontSize, backSize = WIDE, 0, 0
      elseif backSize == RUN_SIZE then
        frontSize, backSize = emptyBack(key, head, frontSize), 0
      end
      if used == count then oldest = tickEnd end
      gap, held, count = (newest + -newest % tick - tickEnd) / tick, count, 0
    elseif used == count then
      oldest = newest
    end
    used, count = used + slots, count + slots
    if extras and extras.returnable and returnableSince == 0 then returnableSince = now end
  end

  if slots > 0 or hasFreed then
    if gap then
      -- The summary, the back and the closed bucket, in one call.
      head = pack(width == NARROW and '<dddddBBBc0HB' or '<dddddBBBc0HI6', used, newest, count, oldest, returnableSince,
        width, frontSize, backSize + width, sub(head, BACK_AT + 1, BACK_AT + backSize), gap, held)
    else
      head = pack(SUMMARY, used, newest, count, oldest, returnableSince, width, frontSize, backSize)
    end
    -- The key outlives its last bucket by up to a quarter window or 10 s, so that few hits have to move its expiry.
    local step = window > 40e6 and window / 4 or 10e6
    local expiry = newest + -newest % step
    if wasNewest == 0 then
      call('SET', key, head, 'PXAT', text(math.ceil(expiry / 1000)))
    else
      call('SETRANGE', key, '0', head)
      if expiry - step >= wasNewest then call('PEXPIREAT', key, text(math.ceil(expiry / 1000))) end
    end
  end

  local lacking = used + cost - limit
  local resetAt = lacking > 1 and used > count and whenFree(key, tick, lacking) or oldest
  reply[keyNumber + 1] = pack('<ddIB', used, resetAt, admitted, returnableSince > 0 and 1 or 0)
  return admitted
end
`;
