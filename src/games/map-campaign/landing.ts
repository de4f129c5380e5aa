import { z } from 'zod';
import type { SeatId } from '../../kernel/audience.ts';
import { drawLots, pick } from '../../kernel/dice.ts';
import { key } from '../../kernel/input.ts';
import type { Procedure } from '../../kernel/procedure.ts';
import type { Question } from '../../kernel/prompt.ts';
import { must, Refusal, refuse } from '../../kernel/refusal.ts';
import { planPick, promptDeadline } from '../../season/deadlines.ts';
import { seatOf } from '../../season/season.ts';
import { type Campaign, sectorOf, territoryOf } from './campaign.ts';
import { type CampaignEvent, type CampaignPlay, campaignCommand } from './events.ts';
import { landingZones, whyNotLand } from './legality.ts';
import type { Sector } from './map/campaign-map.ts';

export const start = campaignCommand({
  by: 'organiser',
  args: z.object({}),
  run({ state, dice, announce }) {
    const seats = Object.keys(state.seats);
    const zones = landingZones(state).length;
    if (state.status !== 'signing-up') refuse('started', 'The campaign has already started.');
    if (seats.length < 2) refuse('too-few-players', 'A campaign needs at least two players.');
    if (zones < seats.length) {
      refuse(
        'map-too-small',
        `The map has ${zones} landing zones for ${seats.length} players. Make a larger one.`,
        'MAP-4',
      );
    }
    announce({ type: 'campaign-started', order: drawLots(dice, 'landing order', seats) });
  },
});

/** Ruling: a player who does not choose lands as far from everyone else as can be. */
function landByDefault(play: CampaignPlay, seat: SeatId): void {
  const taken = play.state.order.flatMap((player) => territoryOf(play.state, player));
  const room = ({ centre: [x, y] }: Sector): number =>
    Math.min(...taken.map(({ centre }) => Math.hypot(centre[0] - x, centre[1] - y)));
  const zones = landingZones(play.state).map((sector) => ({ sector, room: room(sector) }));
  const most = Math.max(...zones.map((zone) => zone.room));
  const { sector } = pick(
    play.dice,
    'landing zone',
    zones.filter((zone) => zone.room === most),
  );
  play.announce({ type: 'landed', seat, sector: sector.id });
}

/** MAP-4: one at a time. Anyone left without a zone lands later, by MAP-15. */
export const landings: Procedure<Campaign, CampaignEvent> = {
  call(play) {
    if (play.state.ending) return 'done';
    if (play.state.clock.pausedAt !== null) return 'wait';
    const seat = play.state.order.find((id) => territoryOf(play.state, id).length === 0);
    if (!seat || landingZones(play.state).length === 0) return 'done';
    play.announce({ type: 'pick-called', seat });
    planPick(play, `landing:${seat}:${play.state.conquests.length}`);
    return { go: 'choose' };
  },
  choose(play) {
    const { upNext } = play.state;
    if (!upNext) return { go: 'call' };
    if (!seatOf(play.state, upNext).away) return 'wait';
    landByDefault(play, upNext);
    return { go: 'call' };
  },
};

export const landingQuestion: Question<Campaign, CampaignEvent, { sector: string }> = {
  public: true,
  answer: z.object({ sector: key }),
  open(campaign) {
    if (campaign.phase !== 'landing' || !campaign.upNext) return [];
    const deadline = must(promptDeadline(campaign, 'step'), 'deadline');
    return [
      {
        id: deadline.id,
        seats: [campaign.upNext],
        title: 'Choose your landing zone',
        action: 'Open the map',
        deadline,
      },
    ];
  },
  options: (campaign) => ({ pin: landingZones(campaign).map(({ id }) => id), fortify: [] }),
  resolve(play, _ask, { sector }, seat) {
    const reason = whyNotLand(play.state, sectorOf(play.state, sector));
    if (reason) throw new Refusal(reason);
    play.announce({ type: 'landed', seat, sector });
  },
  byDefault: (play, ask) => landByDefault(play, must(ask.seats[0], 'seat')),
};
