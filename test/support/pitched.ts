import { skirmish, trooper } from './skirmish.ts';

/** A battle at its very start. Red wins any first roll-off, unless `dice` say otherwise. */
export function opening(rest = {}) {
  return skirmish({
    fromStart: true,
    deployment: 'pitched-battle',
    dice: { 'roll-off': [4, 3] },
    red: { reds: { models: trooper() } },
    blue: { blues: { models: trooper() } },
    ...rest,
  });
}

/** Red is about to deploy, having chosen to go first from that zone. */
export const deploying = (rest, zone = 'The bottom') => opening(rest).pick('Yes').pick(zone);

/** Puts a lone model exactly there, or says that it may not be. */
export function fits(game, unit, [x, y]) {
  const poses = [{ model: game.models(unit)[0].id, x, y, facing: 0 }];
  return isAllowed(() =>
    game.prompt.kind === 'deploy'
      ? game.act({ do: 'deploy', unit, aim: { poses } })
      : game.answer({ poses }),
  );
}

export function isAllowed(act) {
  try {
    act();
    return true;
  } catch (error) {
    if (!error.reason) throw error;
    return false;
  }
}

/** Both sides finish their phases until the game turn is over. `dice` are for its last moment. */
export function endGameTurn(game, dice = {}) {
  const { turn } = game.battle;
  const script = Object.entries(dice).flatMap(([purpose, faces]) =>
    faces.map((face) => ({ purpose, face })),
  );
  const roll = (purpose) => {
    if (script[0]?.purpose !== purpose) throw new Error(`No die for "${purpose}"`);
    return script.shift().face;
  };
  while (game.prompt?.kind === 'phase' && game.battle.turn === turn) game.done({ roll });
  if (script.length > 0) throw new Error(`"${script[0].purpose}" was not rolled`);
  return game;
}
