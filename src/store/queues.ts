/** Runs one piece of work at a time under each name, in the order that they came. */
export class Queues {
  private readonly lastOf = new Map<string, Promise<unknown>>();

  add<T>(name: string, work: () => Promise<T>): Promise<T> {
    const result = (this.lastOf.get(name) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (this.lastOf.get(name) === last) this.lastOf.delete(name);
    };
    const last = result.then(leave, leave);
    this.lastOf.set(name, last);
    return result;
  }

  async idle(): Promise<void> {
    while (this.lastOf.size > 0) await Promise.all(this.lastOf.values());
  }
}
