import { Queues } from './queues.ts';
import type { Database } from './schema.ts';

/** Ids only, since PostgreSQL carries under 8,000 bytes, and shows them to anyone who listens. */
export type Tidings =
  /** These places in its journal have been filled. */
  | { game: string; from: number; to: number }
  /** It was thrown away. Only these people knew of it, if they are given. */
  | { discarded: string; people?: string[] }
  /** Some tokens were revoked. */
  | { revoked: true }
  | { settings: true }
  /** Anything may have changed: tidings were missed, or the club was restored. */
  | { everything: true };

/** What the processes that share a database need of each other. */
export interface Peers {
  /** Whether another process may write to the database, and so outdate what this one remembers. */
  shared: boolean;
  /**
   * Does the work, unless work of that name is being done already, here or in another process. Says
   * whether it did. The claim ends with the process, so another can take up what a dead one left.
   */
  alone(name: string, work: () => Promise<void>): Promise<boolean>;
  /** Waits until no other work of that name is being done, so that what it checks still holds when it writes. */
  inTurn<T>(name: string, work: () => Promise<T>): Promise<T>;
  /**
   * Tells every other process: if and when the transaction commits, or else at once. Told at once, it
   * never fails, since a process that was cut off assumes that it has missed everything.
   */
  tell(tidings: Tidings, transaction?: Database): Promise<void>;
  /** Resolves once it is listening. */
  hear(listener: (tidings: Tidings) => void): Promise<void>;
}

/** `db.destroy()` closes all of it. */
export interface Store {
  db: Database;
  peers: Peers;
}

/** For a database that only one process may open. */
export function noPeers(): Peers {
  const claimed = new Set<string>();
  const turns = new Queues();
  return {
    shared: false,
    async alone(name, work) {
      if (claimed.has(name)) return false;
      claimed.add(name);
      try {
        await work();
        return true;
      } finally {
        claimed.delete(name);
      }
    },
    inTurn: (name, work) => turns.add(name, work),
    async tell() {},
    async hear() {},
  };
}
