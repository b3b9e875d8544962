import { MAX_USED } from '../../counters/counter-store';
import {
  BACK_AT,
  BUCKET,
  COUNTS,
  INDEX_AT,
  NARROW,
  NARROW_BUCKET,
  RUN_SIZE,
  SUMMARY,
  WIDE,
  WIDE_BUCKET,
} from './layout';

/** The summary, the back and a bucket that has just closed. */
const closing = (bucket: string) => `${SUMMARY}c0${bucket.slice(1)}`;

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
    if extras.refund then seldom().giveBack(key, window, tick, extras.refund, extras.chargedAt) end
    if extras.monthEnds then monthEnd = extras.monthEnds[now < extras.monthEnds[1] and 1 or 2] end
  end

  local head = call('GETRANGE', key, '0', '${INDEX_AT - 1}')
  local used, newest, count, oldest, returnableSince, width, frontSize, backSize = 0, 0
  if head ~= '' then used, newest, count, oldest, returnableSince, width, frontSize, backSize = unpack('${SUMMARY}', head) end

  -- Free what is due.
  local isReshaped = false
  if newest <= now then
    used, newest, count, oldest, returnableSince, width, frontSize, backSize = 0, 0, 0, monthEnd or now, 0, ${NARROW}, 0, 0
  elseif oldest <= now then
    local front, frontEnd = head, ${INDEX_AT + 1}
    repeat
      if frontSize == 0 then
        front = seldom().moveUp(key, head, 0, backSize)
        frontSize, frontEnd, backSize = #front, #front + 1, 0
      end
      local gap, held = unpack(${BUCKET}, front, frontEnd - frontSize)
      used, oldest, frontSize = used - held, oldest + gap * tick, frontSize - width
    until oldest > now
    if used == count then oldest = newest end
    isReshaped = true
  end

  local slots = cost * admitted
  if slots > limit - used then
    admitted = limit > used and math.floor((limit - used) / cost) or 0
    slots = cost * admitted
  end
  if shape[place + 1] then
    admitted = charge(shape, place + 1, keyNumber + 1, admitted)
    slots = cost * admitted
  end
  if slots > ${MAX_USED} - used then slots = ${MAX_USED} - used end

  if slots > 0 then
    -- Add them to the open bucket, after closing it if its tick is over.
    local wasNewest, dueAt, gap, held = newest, now + window
    if newest == 0 then
      newest = monthEnd or dueAt
    elseif tick > 0 and dueAt > newest then
      local tickEnd = newest + -newest % tick
      newest = dueAt
      if dueAt > tickEnd then
        if count > 255 and width == ${NARROW} then
          seldom().widen(key, frontSize, backSize)
          width, frontSize, backSize = ${WIDE}, 0, 0
        elseif backSize == ${RUN_SIZE} then
          frontSize, backSize = #seldom().moveUp(key, head, frontSize, backSize), 0
        end
        if used == count then oldest = tickEnd end
        gap, held, count = (dueAt + -dueAt % tick - tickEnd) / tick, count, 0
      end
    end
    if used == count then oldest, isReshaped = newest, true end
    if extras and extras.returnable and returnableSince == 0 then returnableSince, isReshaped = now, true end
    used, count = used + slots, count + slots

    if gap then
      head = pack(width == ${NARROW} and '${closing(NARROW_BUCKET)}' or '${closing(WIDE_BUCKET)}', used, newest, count, oldest,
        returnableSince, width, frontSize, backSize + width, sub(head, ${BACK_AT + 1}, ${BACK_AT} + backSize), gap, held)
    elseif isReshaped then
      head = pack('${SUMMARY}', used, newest, count, oldest, returnableSince, width, frontSize, backSize)
    else
      head = pack('${COUNTS}', used, newest, count)
    end

    -- The key outlives its last bucket by up to a quarter window or 10 s, so that few hits have to move its expiry.
    local step = window > 40e6 and window / 4 or 10e6
    local expiry = newest + -newest % step
    if wasNewest == 0 then
      call('SET', key, head, 'PXAT', string.format('%d', math.ceil(expiry / 1000)))
    else
      call('SETRANGE', key, '0', head)
      if expiry - step >= wasNewest then call('PEXPIREAT', key, string.format('%d', math.ceil(expiry / 1000))) end
    end
  elseif isReshaped then
    call('SETRANGE', key, '0', pack('${SUMMARY}', used, newest, count, oldest, returnableSince, width, frontSize, backSize))
  end

  local lacking = used + cost - limit
  if lacking > 1 and used > count then oldest = seldom().whenFree(key, tick, lacking) end
  reply[keyNumber + 1] = pack('<ddIB', used, oldest, admitted, returnableSince > 0 and 1 or 0)
  return admitted
end
`;
