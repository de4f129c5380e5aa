import { LIST, prepareEvening, schedule } from './evening.ts';

const planet = (id, x) => ({
  ...{ id, name: id, x, y: 100, bonus: 50 },
  locations: [1, 2, 3].map((place) => ({
    ...{ id: `${id}-${place}`, name: `${id} ${place}` },
    ...{ size: 'medium', ground: 'city', value: 100 },
  })),
});

/** Everybody starts at Hearth. */
const map = {
  ...{ name: 'The Narrows', width: 400, height: 200, starts: Array(8).fill('hearth') },
  planets: [planet('hearth', 100), planet('marches', 300)],
  routes: [{ from: 'hearth', to: 'marches' }],
};

export async function foundStarCampaign(organiser, setup) {
  const { id } = await organiser.post('/games', {
    ruleSet: 'star-campaign',
    setup: { title: 'Narrow Stars', zone: 'UTC', map, settings: { lists: 'points' }, ...setup },
  });
  return id;
}

async function playFirstTurn({ organiser, coOrganiser, player, rival, spectator }) {
  const game = await foundStarCampaign(organiser, { schedule });
  const closeDeadline = async () =>
    organiser.command(game, { type: 'close', deadline: (await organiser.page(game)).deadline.id });
  const invitation = await organiser.link(game, 'invitation');
  await player.use(invitation);
  await rival.use(invitation);
  await coOrganiser.use(await organiser.link(game, 'organiser'));
  await coOrganiser.command(game, { type: 'play-too' });
  await spectator.use(await organiser.link(game, 'spectator'));
  await organiser.command(game, { type: 'start' });
  for (const seat of ['p1', 'p2', 'p3']) {
    await organiser.command(game, { type: 'choose-event', seat, event: 'none' });
  }
  const orders = [
    { type: 'muster', army: 'primary', units: LIST.units.slice(0, 2) },
    { type: 'land', army: 'primary', to: 'hearth-1' },
  ];
  for (const phone of [player, rival]) await phone.answer(game, 'orders', { orders });
  await closeDeadline();
  await closeDeadline();
  return { game };
}

/**
 * The club of `evening.ts`, with each in the same role in a star campaign that awaits its orders for
 * turn 2. Ann holds hearth-1, having won battle b1 unfought, and Bob is back aboard his ship above it.
 */
export async function prepareStarEvening() {
  const openEvening = await prepareEvening(playFirstTurn);
  const inStars = (evening) => ({ ...evening, game: evening.ids.game });
  return async (options) => inStars(await openEvening(options));
}
