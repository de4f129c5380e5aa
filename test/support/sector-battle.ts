import { battleSetupSchema } from '../../src/battle/lobby/setup.ts';
import { openPosition } from '../../src/games/map-campaign/cases/position.ts';
import { mapCampaign } from '../../src/games/map-campaign/game.ts';
import { tabletop } from '../../src/games/map-campaign/table/tabletop.ts';
import { Rehearsal } from '../../src/kernel/rehearsal.ts';
import { pendingBattles } from '../../src/season/season.ts';
import { tableSetUp } from '../../src/season/table-set-up.ts';

const OLIVE = { id: 'olive', name: 'Olive' };
const ALL_SEEING = { seats: [], organiser: true, seesSecrets: true };

/**
 * A map campaign in which Red (`p1`, at A2) has pinned B2, which Blue (`p2`) holds with C2.
 * `before` may change anything first. A die that `run` is not given is a 1.
 */
export function sectorBattle({
  lists = [],
  before = () => {},
  game = mapCampaign,
  ...position
} = {}) {
  const { setup, now, play } = openPosition({
    players: { Red: ['A2'], Blue: ['C2', 'B2'] },
    ...position,
  });
  const rehearsal = new Rehearsal(game, setup, OLIVE, now);
  const run = (action, person = OLIVE, faces = []) =>
    rehearsal.run(action, {
      person,
      dice: { roll: () => faces.shift() ?? 1 },
      byHost: action.type === 'close' || mapCampaign.commands[action.type]?.by === 'host',
      viewer: { ...ALL_SEEING, seats: ['p1', 'p2'] },
    });
  const campaign = () => rehearsal.match.state;
  const hurry = () => run({ type: 'close', deadline: mapCampaign.deadline(campaign()).id }, null);
  play({
    view: () => rehearsal.view(ALL_SEEING),
    run: (action, by) => run(action, by ? { id: by, name: by } : OLIVE),
    hurry,
  });
  const order = (seat, type, name) => {
    const { id } = rehearsal.match
      .openPrompts()
      .find(({ kind, seats }) => kind === 'order' && seats.includes(seat));
    const sector = Object.values(campaign().sectors).find((each) => each.name === name)?.id;
    run({ type: 'answer', prompt: id, answer: { type, sector } });
  };
  for (const [at, list] of lists.entries()) run({ type: 'enter-list', seat: `p${at + 1}`, list });
  before({ run, order, hurry, campaign });
  order('p1', 'pin', 'B2');
  order('p2', 'pass');
  const battle = () => Object.values(campaign().battles).at(-1);
  return {
    ...{ rehearsal, run, campaign, battle },
    terms: () => tabletop.terms(campaign(), pendingBattles(campaign())[0]),
    setup: (real = false) =>
      battleSetupSchema.parse(
        tableSetUp(tabletop, campaign(), battle(), { real, opener: OLIVE }, {}).setup,
      ),
  };
}
