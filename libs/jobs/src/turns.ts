import type { Queue } from './job-store';

export const MAX_QUEUES = 500;
export const MAX_QUEUES_PER_WORKSPACE = 50;

/**
 * Shares a process's places among workspaces. Those with the fewest queues running go first, and among them the one that has
 * waited longest. Half the places are kept for workspaces that have none.
 */
export class Turns {
  private lastTurns = new Map<string, number>();
  private turn = 0;

  /** The waiting queues to start now. */
  choose(waiting: readonly Queue[], running: readonly Queue[]): Queue[] {
    const counts = new Map<string, number>();
    const withRank = (queue: Queue) => {
      const rank = counts.get(queue.workspace_id) ?? 0;
      counts.set(queue.workspace_id, rank + 1);
      return { queue, rank, lastTurn: this.lastTurns.get(queue.workspace_id) ?? 0 };
    };
    const ranked = [...running, ...waiting].map(withRank);
    this.lastTurns = new Map(ranked.map(({ queue, lastTurn }) => [queue.workspace_id, lastTurn]));

    const chosen: Queue[] = [];
    for (const { queue, rank } of ranked
      .slice(running.length)
      .sort((a, b) => a.rank - b.rank || a.lastTurn - b.lastTurn)) {
      const places = rank === 0 ? MAX_QUEUES : MAX_QUEUES / 2;
      if (rank >= MAX_QUEUES_PER_WORKSPACE || running.length + chosen.length >= places) break;
      chosen.push(queue);
      this.lastTurns.set(queue.workspace_id, ++this.turn);
    }
    return chosen;
  }
}
