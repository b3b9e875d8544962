import { BODY } from './body';
import { CHARGE } from './charge';
import { GIVE_BACK } from './give-back';
import { WHEN_FREE } from './when-free';

/** Every command that the script calls on a key. */
export const SCRIPT_COMMANDS = ['GETRANGE', 'SETRANGE', 'SET', 'PEXPIREAT', 'DEL'];

/**
 * The counting primitive of counter-store.ts, for many tickets in one atomic call.
 *
 * KEYS     every ticket's counters, in order
 * ARGV[1]  JSON: [deadline, now or false, shapes, ...runs]. A shape has a rule for each counter of a ticket: limit, cost,
 *          window, tick (0 if fixed), and any extras. A run is three numbers: its shape's, the requests for each ticket, and
 *          how many such tickets follow each other.
 * Reply    little-endian: now, then used, resetAt, admitted and mayShrink for each counter. Past the deadline, now alone.
 *
 * The shebang makes Redis refuse the whole call when it is out of memory or a replica, rather than fail half-way.
 */
export const SCRIPT = `#!lua
local KEYS, call, pack, unpack, sub = KEYS, redis.call, struct.pack, struct.unpack, string.sub

local input = cjson.decode(ARGV[1])
local deadline, now, shapes = input[1], input[2], input[3]
if not now then
  local time = call('TIME')
  now = time[1] * 1000000 + time[2]
end

local reply = { pack('<d', now) }
-- The sender has decided these requests without us by now.
if now > deadline then return reply[1] end

-- Lua makes a script's functions anew at every call, so those that few decisions need are made at their first use.
local seldomUsed
local function seldom()
  if seldomUsed then return seldomUsed end
  ${BODY}${GIVE_BACK}${WHEN_FREE}
  seldomUsed = { moveUp = moveUp, widen = widen, giveBack = giveBack, whenFree = whenFree }
  return seldomUsed
end
${CHARGE}
local keyNumber = 1
for run = 4, #input, 3 do
  local shape, requests = shapes[input[run]], input[run + 1]
  for _ = 1, input[run + 2] do
    charge(shape, 1, keyNumber, requests)
    keyNumber = keyNumber + #shape
  end
end
return table.concat(reply)
`;
