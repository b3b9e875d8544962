/**
 * The counting primitive of counter-store.ts, for many tickets in one atomic call.
 *
 * A counter is one Redis string: a head, then its closed buckets, then room for more. A bucket is when it frees and its running
 * total. The head has the open bucket, when the oldest frees, the total already freed, and the offsets of the first live bucket,
 * the end of the last and the end of the room. So most decisions read and write the head alone. When the room runs out the live
 * buckets are copied to a string an eighth larger than they need, where Redis itself would double the size.
 *
 * KEYS     every ticket's counters, in order
 * ARGV[1]  JSON: [deadline, now or false, shapes, tickets]. A shape is limit, cost, window and tick (0 if fixed) for each
 *          counter of a ticket; tickets is a flat list of shape number and number of requests.
 * Reply    little-endian doubles: now, then admitted, used and resetAt for each counter. Past the deadline, now alone.
 *
 * The shebang makes Redis refuse the whole call when it is out of memory or a replica, rather than fail half-way.
 */
export const CHARGE_SCRIPT = `#!lua
local KEYS, call, pack, unpack, floor, ceil = KEYS, redis.call, struct.pack, struct.unpack, math.floor, math.ceil
local HEAD, HEAD_SIZE, HEAD_LAST = '<ddddHHH', 38, '37'
-- A closed bucket keeps five bytes of its total.
local BUCKET, BUCKET_SIZE, WRAP = '<I7I5', 12, 2 ^ 40
local NO_BUCKET = '------------'

local input = cjson.decode(ARGV[1])
local deadline, now, shapes, tickets = input[1], input[2], input[3], input[4]
if not now then
  local time = call('TIME')
  now = time[1] * 1000000 + time[2]
end
local reply = { pack('<d', now) }
-- The sender has decided these requests without us by now.
if now > deadline then return reply[1] end

-- Redis would turn a number into text by way of a float, which takes longer than the command.
local function text(number)
  return string.format('%d', number)
end

local function bucketAt(key, offset)
  return unpack(BUCKET, call('GETRANGE', key, text(offset), text(offset + BUCKET_SIZE - 1)))
end

-- The offset of the first closed bucket that is still held and brings at least so many slots past freed, or else high.
local function find(key, low, high, freed, slots)
  while low < high do
    local middle = low + floor((high - low) / BUCKET_SIZE / 2) * BUCKET_SIZE
    local freeAt, total = bucketAt(key, middle)
    if freeAt > now and (total - freed) % WRAP >= slots then high = middle else low = middle + BUCKET_SIZE end
  end
  return low
end

-- Reads a ticket's counters on the way down, and charges each on the way back up, when it is known how many requests fit all.
local function charge(shape, index, keyIndex, admitted)
  local key, counter = KEYS[keyIndex], shape[index]
  local limit, cost, window, tick = counter[1], counter[2], counter[3], counter[4]

  local stored = call('GETRANGE', key, '0', HEAD_LAST)
  local newest, total, oldest, freed, first, last, size = 0
  if stored ~= '' then newest, total, oldest, freed, first, last, size = unpack(HEAD, stored) end
  local hasExpired = false

  if newest <= now then
    newest, total, oldest, freed, first, last, size = 0, 0, now, 0, HEAD_SIZE, HEAD_SIZE, HEAD_SIZE
  elseif oldest <= now then
    -- Under steady traffic just one bucket has freed, and one read finds it and the next.
    local pair = call('GETRANGE', key, text(first), text(first + 2 * BUCKET_SIZE - 1))
    local _, through = unpack(BUCKET, pair)
    first = first + BUCKET_SIZE
    oldest = first < last and unpack(BUCKET, pair, BUCKET_SIZE + 1) or newest
    if oldest <= now then
      first = find(key, first, last, freed, 0)
      _, through = bucketAt(key, first - BUCKET_SIZE)
      oldest = first < last and bucketAt(key, first) or newest
    end
    freed, hasExpired = freed + (through - freed) % WRAP, true
  end

  local room = limit - (total - freed)
  if room < cost * admitted then admitted = room > 0 and floor(room / cost) or 0 end
  if shape[index + 1] then admitted = charge(shape, index + 1, keyIndex + 1, admitted) end

  if cost * admitted > 0 then
    local freeAt = now + window
    if newest > 0 and (tick == 0 or freeAt < newest) then freeAt = newest end

    -- Set where the string is written anew: all that follows its head.
    local body = newest == 0 and ''
    if newest > 0 and tick > 0 and freeAt > newest + -newest % tick then
      local closed = pack(BUCKET, newest, total % WRAP)
      if last < size then
        call('SETRANGE', key, text(last), closed)
        last = last + BUCKET_SIZE
      else
        local live = first < last and call('GETRANGE', key, text(first), text(last - 1)) .. closed or closed
        body = live .. string.rep(NO_BUCKET, 8 + floor(#live / BUCKET_SIZE / 8))
        first, last, size = HEAD_SIZE, HEAD_SIZE + #live, HEAD_SIZE + #body
      end
    elseif first == last then
      oldest = freeAt
    end

    total = total + cost * admitted
    local head = pack(HEAD, freeAt, total, oldest, freed, first, last, size)
    -- The key outlives its last bucket by up to a quarter window, so that few hits have to move its expiry.
    local step = window / 4
    local expiry = freeAt + -freeAt % step
    if body then
      call('SET', key, head .. body, 'PXAT', text(ceil(expiry / 1000)))
    else
      call('SETRANGE', key, '0', head)
      if expiry - step >= newest then call('PEXPIREAT', key, text(ceil(expiry / 1000))) end
    end
    newest = freeAt
  elseif hasExpired then
    call('SETRANGE', key, '0', pack(HEAD, newest, total, oldest, freed, first, last, size))
  end

  local used, resetAt = total - freed, oldest
  local lacking = used + cost - limit
  if lacking > 1 and first < last then
    local enough = find(key, first, last, freed, lacking)
    resetAt = enough < last and bucketAt(key, enough) or newest
  end
  reply[keyIndex + 1] = pack('<ddd', admitted, used, resetAt)
  return admitted
end

local keyIndex = 1
for ticket = 1, #tickets, 2 do
  local shape = shapes[tickets[ticket]]
  charge(shape, 1, keyIndex, tickets[ticket + 1])
  keyIndex = keyIndex + #shape
end
return table.concat(reply)
`;
