export type SeatId = string;

/** The seat that every organiser holds, for prompts that are theirs to answer. */
export const ORGANISER: SeatId = 'organiser';

/** A member of the club. */
export interface Person {
  id: string;
  name: string;
  owner?: boolean;
}

/** What somebody is to one game. */
export interface Viewer {
  seats: readonly SeatId[];
  organiser: boolean;
  /** Only an organiser who is not blind. */
  seesSecrets: boolean;
  /** Where they act for more seats than their own: those whose secrets they may know. */
  privy?: readonly SeatId[];
}

export const SPECTATOR: Viewer = { seats: [], organiser: false, seesSecrets: false };

/** Who may know of an event. A list of seats includes whoever sees secrets. */
export type Audience = 'everyone' | readonly SeatId[];

export function holdsAny(viewer: Viewer, seats: readonly SeatId[]): boolean {
  return seats.some((seat) =>
    seat === ORGANISER ? viewer.organiser : viewer.seats.includes(seat),
  );
}

export function mayKnow(viewer: Viewer, audience: Audience): boolean {
  if (audience === 'everyone' || viewer.seesSecrets) return true;
  return holdsAny(viewer.privy ? { ...viewer, seats: viewer.privy } : viewer, audience);
}
