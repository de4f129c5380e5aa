/** Versions in one comparison or sweep. */
export const MAX_DESIGNS = 12;
export const MAX_FORCES = 8;
/** Of each version, at a club. */
export const MAX_GAMES = 10_000;
/** For each member. */
export const MAX_RUNS = 50;
export const MAX_RUNNING = 2;
