import type { SeatId } from '../../../kernel/audience.ts';
import { must } from '../../../kernel/refusal.ts';
import { isPending } from '../../../season/season.ts';
import { type Battle, likelyWinnersOf } from '../battles/battle.ts';
import { armiesIn, battlesOf } from '../battles/forces.ts';
import type { Campaign } from '../campaign.ts';
import { locationsOn } from '../map/chart.ts';
import type { Realm } from '../realm.ts';
import type { Decision } from './decision.ts';

function isBeaten(battle: Battle, seat: SeatId): boolean {
  const winners = likelyWinnersOf(battle);
  return winners.length > 0 && !winners.includes(seat);
}

/** STAR-33. It may be stated before the battle, since one that is never fought is lost at the deadline. */
export function retreats(campaign: Campaign, realm: Realm): Decision[] {
  const { seat } = realm;
  return battlesOf(campaign, realm)
    .filter((battle) => battle.kind === 'location' && (isPending(battle) || isBeaten(battle, seat)))
    .flatMap((battle): Decision[] => {
      const others = locationsOn(campaign, must(battle.planet, 'planet')).filter(
        ({ id }) => id !== battle.location,
      );
      if (armiesIn(campaign, battle, seat).length === 0 || others.length < 2) return [];
      const optional = !isBeaten(battle, seat);
      return [
        {
          id: `retreat:${battle.id}`,
          seat,
          battle: battle.id,
          optional,
          topic: 'retreat',
          rule: 'STAR-33',
          title: optional
            ? `If you lose ${battle.title}, where would you fall back to?`
            : `Where would you fall back to from ${battle.title}?`,
          text: "A friend's location comes first, then your empty ship, an empty location, and a neutral army's. Your choice settles it among equals.",
          alternatives: [
            { id: 'best', label: 'The most valuable' },
            ...others.map(({ id, name }) => ({ id: `to:${id}`, label: name })),
          ],
          take(play, answer) {
            if (answer !== 'best')
              play.confide([seat], {
                type: 'retreat-preferred',
                battle: battle.id,
                seat,
                location: answer.slice('to:'.length),
              });
          },
        },
      ];
    });
}
