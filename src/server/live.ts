import { mayKnow, type Person, SPECTATOR } from '../kernel/audience.ts';
import type { Entry } from '../kernel/game.ts';
import type { OpenGame } from './host.ts';

/** An open page. WebSockets do not count towards a browser's six connections to a host. */
export interface Watcher {
  person: Person | null;
  /** The hash of the token that let it in. */
  token: string;
  /** Left out, it watches every game but other people's solo ones. */
  game?: string;
  send(message: string): void;
  close(): void;
}

/** Tells pages that a game has changed, and nothing else. They fetch their own view of it. */
export class Live {
  private readonly watchers = new Set<Watcher>();

  pagesOpenWith(token: string): number {
    return [...this.watchers].filter((watcher) => watcher.token === token).length;
  }

  /** Returns the way to stop. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Nobody hears of a command that did only what is secret from them. */
  tell({ id, match, index }: OpenGame, entries: readonly Pick<Entry, 'audience'>[]): void {
    const message = JSON.stringify({ game: id });
    for (const { game, person, send } of this.watchers) {
      const listed = !index.solo || (person !== null && index.people.includes(person.id));
      if (game === undefined ? !listed : game !== id) continue;
      const viewer = person ? match.game.viewerOf(match.state, person) : SPECTATOR;
      if (entries.some(({ audience }) => mayKnow(viewer, audience))) send(message);
    }
  }

  cutOff(tokens: readonly string[]): void {
    for (const watcher of this.watchers) {
      if (tokens.includes(watcher.token)) watcher.close();
    }
  }
}
