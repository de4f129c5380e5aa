import { mayKnow, type SeatId, SPECTATOR, type Viewer } from '../../kernel/audience.ts';

/** Something that a rule set keeps beside the table. Papers are a battle's only secrets. */
export interface Paper<Content = unknown> {
  /** Everyone, if left out. Whoever sees secrets may read it too. */
  readers?: SeatId[];
  content: Content;
}

/** By id. An id is made of what its readers know, so it counts no secret. */
export type Papers = Readonly<Record<string, Paper>>;

/** Kept in the order of their ids, which says nothing of when each was written. */
export function withPaper(papers: Papers | undefined, id: string, paper: Paper | null): Papers {
  const others = Object.entries(papers ?? {}).filter(([other]) => other !== id);
  const all = paper ? [...others, [id, paper] as const] : others;
  return Object.fromEntries(all.sort(([one], [other]) => (one < other ? -1 : 1)));
}

export function papersFor(papers: Papers, viewer: Viewer): Papers {
  return Object.fromEntries(
    Object.entries(papers).filter(([, { readers }]) => mayKnow(viewer, readers ?? 'everyone')),
  );
}

/** The battle as those seats know it. It shares all but its papers with the battle itself. */
export function asKnownTo<Known extends { papers?: Papers }>(
  battle: Known,
  seats: readonly SeatId[],
): Known {
  const { papers } = battle;
  return papers ? { ...battle, papers: papersFor(papers, { ...SPECTATOR, seats }) } : battle;
}
