/** What the processes that share a database need of each other. */
export interface Peers {
  /**
   * Does the work, unless work of that name is being done already, here or in another process. Says
   * whether it did. The claim ends with the process, so another can take up what a dead one left.
   */
  alone(name: string, work: () => Promise<void>): Promise<boolean>;
}

/** For a database that only one process may open. */
export function noPeers(): Peers {
  const claimed = new Set<string>();
  return {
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
  };
}
