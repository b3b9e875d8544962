import type { ContactFile, ImportWarning } from '@ropeline/transfer';
import { limitedPoints } from '../ranking/rank-key';
import type { Waitlist } from '../waitlists/waitlist.entity';
import type { SubscriberImport } from '../writing/operations';
import { type ImportedSubscriber, numberIn, type SubscriberField } from './subscriber-format';

type File = ContactFile<SubscriberField, ImportedSubscriber>;

/** How another tool's points or positions become ours, so that its line keeps its order and newcomers join behind it. */
export interface Standing {
  apply(subscriber: ImportedSubscriber): Pick<SubscriberImport, 'data' | 'startingPoints'>;
  warnings: ImportWarning[];
}

interface Place {
  position: number;
  points: number;
  time: number;
}

/** @param addPoints In place of what would lift the fewest points to the waitlist's `signup_points`. */
export async function standingOf(file: File, { signup_points }: Waitlist, addPoints?: number): Promise<Standing> {
  const { fewestPoints, lastPosition, keepsOrder } = await survey(file, signup_points);

  if (!keepsOrder) {
    const message = `The file's dates and points would give another order. So each new subscriber gets ${signup_points} points, and one more for each place ahead of the last.`;
    return {
      apply: (subscriber) => ({
        data: withPointsAsMetadata(subscriber),
        startingPoints: limitedPoints(
          signup_points + lastPosition - (subscriber.position ?? lastPosition) + (addPoints ?? 0),
        ),
      }),
      warnings: [file.noteOn('position', message)],
    };
  }

  const lift = addPoints ?? Math.max(0, signup_points - fewestPoints);
  if (lift === 0 || fewestPoints === Infinity) return { apply: (data) => ({ data }), warnings: [] };
  const message = `${lift} are added to ${addPoints === undefined ? "each new subscriber's" : "everyone's"} points, so that newcomers, who start with ${signup_points}, join behind them. add_points=0 sets them as they are.`;
  return {
    apply({ points, ...data }) {
      if (points === undefined) return { data };
      const lifted = limitedPoints(points + lift);
      // Those who are here already may have been lifted by another amount, from a longer list.
      return addPoints === undefined ? { data, startingPoints: lifted } : { data: { ...data, points: lifted } };
    },
    warnings: [file.noteOn('points', message)],
  };
}

async function survey(file: File, signUpPoints: number) {
  const found = { fewestPoints: Infinity, lastPosition: -Infinity, keepsOrder: true };
  const { sources, isOurExport } = file.table.layout;
  if (isOurExport || !(sources.has('points') || sources.has('position'))) return found;

  let above: Place | undefined;
  const directions = new Set<boolean>();
  for await (const contacts of file.contacts()) {
    for (const contact of contacts) {
      const [points, position] = [numberIn(contact, 'points'), numberIn(contact, 'position')];
      found.fewestPoints = Math.min(found.fewestPoints, points ?? Infinity);
      if (position === undefined) continue;
      found.lastPosition = Math.max(found.lastPosition, position);
      const place = {
        position,
        points: points ?? signUpPoints,
        time: contact.date('joined_at')?.getTime() ?? Infinity,
      };
      if (above && above.position !== position) directions.add(above.position < position);
      if (directions.size > 1 || (above && !agree(above, place))) found.keepsOrder = false;
      above = place;
    }
  }
  return found;
}

/** Whether two neighbours would stand as their positions say. That shows the order only of a file that is sorted by position. */
function agree(above: Place, below: Place): boolean {
  if (above.position === below.position) return true;
  if (above.position > below.position) return above.points < below.points;
  return above.points > below.points || (above.points === below.points && above.time <= below.time);
}

function withPointsAsMetadata({ points, ...subscriber }: ImportedSubscriber): ImportedSubscriber {
  return points === undefined ? subscriber : { ...subscriber, metadata: { ...subscriber.metadata, points } };
}
