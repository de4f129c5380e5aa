import { BASE_GAME } from '../battle/base-game.ts';
import { battleGame, fieldsOf } from '../battle/game.ts';
import type { Registry } from '../battle/rulebook.ts';

/** The base game, with every rule set's missions. */
export const REGISTRY: Registry = BASE_GAME;

export const fieldOf = fieldsOf(REGISTRY);

export const battle = battleGame(REGISTRY, fieldOf);
