/**
 * The counting primitive of counter-store.ts, for many tickets in one atomic call.
 *
 * A counter is one Redis list of 12-byte buckets: when it frees, and the running total. The last element, the head, also
 * carries when the oldest bucket frees and the total already freed, so most decisions read and write that element alone.
 *
 * KEYS     every ticket's counters, in order
 * ARGV[1]  JSON: [deadline, now or false, shapes, tickets]. A shape is limit, cost, window and tick (0 if fixed) for each
 *          counter of a ticket; tickets is a flat list of shape number and number of requests.
 * Reply    little-endian doubles: now, then admitted, used and resetAt for each counter. Past the deadline, now alone.
 *
 * The shebang makes Redis refuse the whole call when it is out of memory or a replica, rather than fail half-way.
 */
export const CHARGE_SCRIPT = `#!lua
local call, pack, unpack, floor, ceil = redis.call, struct.pack, struct.unpack, math.floor, math.ceil
local KEYS = KEYS
local BUCKET, HEAD, WRAP = '<I7I5', '<I7I5I7I5', 2 ^ 40

local input = cjson.decode(ARGV[1])
local deadline, now, shapes, tickets = input[1], input[2], input[3], input[4]
if not now then
  local time = call('TIME')
  now = time[1] * 1000000 + time[2]
end
local reply = { pack('<d', now) }
-- The sender has decided these requests without us by now.
if now > deadline then return reply[1] end

-- The first bucket that is still held and brings at least so many slots past freed, or else the head.
local function find(key, freed, slots)
  local low, high = 0, call('LLEN', key) - 1
  while low < high do
    local middle = floor((low + high) / 2)
    local freeAt, total = unpack(BUCKET, call('LINDEX', key, middle))
    if freeAt > now and (total - freed) % WRAP >= slots then high = middle else low = middle + 1 end
  end
  return low
end

-- Drops the buckets that have freed. Under steady traffic that is just one.
local function expire(key)
  local _, freed = unpack(BUCKET, call('LPOP', key))
  local oldest = unpack(BUCKET, call('LINDEX', key, '0'))
  if oldest <= now then
    local first = find(key, freed, 0)
    _, freed = unpack(BUCKET, call('LINDEX', key, first - 1))
    call('LTRIM', key, first, '-1')
    oldest = unpack(BUCKET, call('LINDEX', key, '0'))
  end
  return oldest, freed
end

-- The heads of the current ticket's counters, between reading and charging them.
local newests, totals, oldests, freeds, trimmed = {}, {}, {}, {}, {}
local keysDone = 0

for ticket = 1, #tickets, 2 do
  local shape, admitted = shapes[tickets[ticket]], tickets[ticket + 1]
  local counters = #shape

  for i = 1, counters do
    local key, counter = KEYS[keysDone + i], shape[i]
    local newest, total, oldest, freed = 0, 0, now, 0
    local head = call('LINDEX', key, '-1')
    trimmed[i] = false
    if head then
      newest, total, oldest, freed = unpack(HEAD, head)
      if newest <= now then
        call('UNLINK', key)
        newest, total, oldest, freed = 0, 0, now, 0
      elseif oldest <= now then
        oldest, freed = expire(key)
        trimmed[i] = true
      end
    end
    newests[i], totals[i], oldests[i], freeds[i] = newest, total, oldest, freed

    local room, cost = counter[1] - (total - freed) % WRAP, counter[2]
    if room < cost * admitted then admitted = room > 0 and floor(room / cost) or 0 end
  end

  for i = 1, counters do
    local key, counter = KEYS[keysDone + i], shape[i]
    local limit, cost, window, tick = counter[1], counter[2], counter[3], counter[4]
    local newest, before, oldest, freed = newests[i], totals[i], oldests[i], freeds[i]
    local total = (before + cost * admitted) % WRAP

    if total ~= before then
      local freeAt = now + window
      if newest > 0 and (tick == 0 or freeAt < newest) then freeAt = newest end

      if newest == 0 then
        oldest = freeAt
        call('RPUSH', key, pack(HEAD, freeAt, total, oldest, freed))
      elseif tick > 0 and ceil(freeAt / tick) > ceil(newest / tick) then
        call('LSET', key, '-1', pack(BUCKET, newest, before))
        call('RPUSH', key, pack(HEAD, freeAt, total, oldest, freed))
      else
        if oldest == newest then oldest = freeAt end
        call('LSET', key, '-1', pack(HEAD, freeAt, total, oldest, freed))
      end

      -- The key outlives its last bucket by up to a quarter window, so that few hits have to move its expiry.
      local step = window / 4
      local steps = ceil(freeAt / step)
      if (steps - 1) * step >= newest then call('PEXPIREAT', key, ceil(steps * step / 1000)) end
    elseif trimmed[i] then
      call('LSET', key, '-1', pack(HEAD, newest, total, oldest, freed))
    end

    local used, resetAt = (total - freed) % WRAP, oldest
    local lacking = used + cost - limit
    if lacking > 1 and used > 1 then resetAt = unpack(BUCKET, call('LINDEX', key, find(key, freed, lacking))) end
    reply[keysDone + i + 1] = pack('<ddd', admitted, used, resetAt)
  end

  keysDone = keysDone + counters
end

return table.concat(reply)
`;
