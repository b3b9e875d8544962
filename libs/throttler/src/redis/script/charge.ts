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
  local used, newest, count, oldest, returnableSince = 0, 0
  if head ~= '' then used, newest, count, oldest, returnableSince = unpack(SUMMARY, head) end
  -- The index is unpacked only where it is needed.
  local width, first, last, size, front, back

  -- Free what is due.
  if newest <= now then
    used, newest, count, oldest, returnableSince = 0, 0, 0, monthEnd or now, 0
  elseif oldest <= now then
    width, first, last, size, front, back = unpack(INDEX, head, INDEX_AT)
    repeat
      if front == '' and first < last then
        front = readBody(key, first, math.min(first + RUN_SIZE, last))
        first = first + #front
      elseif front == '' then
        front, back = back, ''
      end
      local gap, held = unpack(width == NARROW and NARROW_BUCKET or WIDE_BUCKET, front)
      used, oldest, front = used - held, oldest + gap * tick, sub(front, width + 1)
    until oldest > now
    if used == count then oldest = newest end
  end

  local room = limit - used
  if room < cost * admitted then admitted = room > 0 and math.floor(room / cost) or 0 end
  if shape[place + 1] then admitted = charge(shape, place + 1, keyNumber + 1, admitted) end

  -- Add the admitted to the open bucket, after closing it if its tick is over.
  local slots, wasNewest, closed = cost * admitted, newest
  if slots > 0 then
    if newest == 0 or tick > 0 and now + window > newest then newest = monthEnd or now + window end
    local tickEnd = wasNewest > 0 and tick > 0 and wasNewest + -wasNewest % tick
    if tickEnd and newest > tickEnd then
      if not width then width, first, last, size, front, back = unpack(INDEX, head, INDEX_AT) end
      local gap = (newest + -newest % tick - tickEnd) / tick
      if width == NARROW and count > 255 then
        local narrow = front .. readBody(key, first, last) .. back
        width, closed = WIDE, string.gsub(narrow, '...', '%0\\0\\0\\0\\0\\0') .. pack(WIDE_BUCKET, gap, count)
      else
        back = back .. pack(width == NARROW and NARROW_BUCKET or WIDE_BUCKET, gap, count)
      end
      if used == count then oldest = tickEnd end
      count = 0
    elseif used == count then
      oldest = newest
    end
    used, count = used + slots, count + slots
    if extras and extras.returnable and returnableSince == 0 then returnableSince = now end
  end

  -- A full back moves to the body.
  if back and #back == RUN_SIZE then
    if last + RUN_SIZE <= size then
      call('SETRANGE', key, text(last), back)
      last, back = last + RUN_SIZE, ''
    else
      closed = front .. readBody(key, first, last) .. back
    end
  end

  -- Save. The key outlives its last bucket by up to a quarter window, so that few hits have to move its expiry.
  local step = window / 4
  local expiry = newest + -newest % step
  if wasNewest == 0 and slots > 0 then
    head = pack(HEAD, used, newest, count, oldest, returnableSince, NARROW, HEAD_SIZE, HEAD_SIZE, HEAD_SIZE, 0, '', 0, '')
    call('SET', key, head, 'PXAT', text(math.ceil(expiry / 1000)))
  elseif slots > 0 or width then
    if closed then
      rewrite(key, pack(SUMMARY, used, newest, count, oldest, returnableSince), width, closed)
    elseif width then
      head = pack(HEAD, used, newest, count, oldest, returnableSince, width, first, last, size, #front, front, #back, back)
      call('SETRANGE', key, '0', head)
    else
      call('SETRANGE', key, '0', pack(SUMMARY, used, newest, count, oldest, returnableSince))
    end
    if expiry - step >= wasNewest then call('PEXPIREAT', key, text(math.ceil(expiry / 1000))) end
  end

  local lacking = used + cost - limit
  local resetAt = lacking > 1 and used > count and whenFree(key, tick, lacking) or oldest
  reply[keyNumber + 1] = pack('<ddIB', used, resetAt, admitted, returnableSince > 0 and 1 or 0)
  return admitted
end
`;
