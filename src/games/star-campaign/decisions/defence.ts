import { drawMeeting } from '../battles/meetings.ts';
import { isCommitted } from '../battles/taking-the-field.ts';
import { type Campaign, raceOf, siteOf } from '../campaign.ts';
import { armiesByLocation } from '../deployment.ts';
import { changeSite } from '../events.ts';
import { countOf } from '../facilities.ts';
import { locationOf } from '../map/chart.ts';
import type { Realm } from '../realm.ts';
import type { Decision } from './decision.ts';

/** STAR-60. */
export function defences(campaign: Campaign, { seat, held }: Realm): Decision[] {
  const attacked = held.filter(
    (location) => siteOf(campaign, location).attackedIn === campaign.turn,
  );
  return attacked.flatMap((location): Decision[] => {
    const { stored, facilities } = siteOf(campaign, location);
    const battle = campaign.battles[campaign.contests[location] ?? ''];
    const { name } = locationOf(campaign, location);
    const hasDump = stored > 0 && countOf(campaign.settings, facilities, 'stores') > 0;
    if (
      !hasDump ||
      raceOf(campaign, seat).devours ||
      (battle && isCommitted(campaign, battle, seat))
    )
      return [];
    return [
      {
        id: `defence:${location}`,
        seat,
        battle: battle?.id,
        topic: 'defence',
        rule: 'STAR-60',
        title: `Raise an emergency defence at ${name}?`,
        text: `${name} is under attack, and its dump holds ${stored} SP. What you spend fights there, needs no HQ or Troops, and disbands afterwards.`,
        most: stored,
        take(play, answer) {
          const points = Number(answer);
          if (points === 0) return;
          const text = `${points} SP from the dump at ${name} pay for an emergency defence.`;
          changeSite(
            play,
            location,
            { stored: stored - points },
            { rule: 'STAR-60', told: [seat], text },
          );
          drawMeeting(play, location, armiesByLocation(play.state).get(location) ?? [], {
            seat,
            points,
          });
        },
      },
    ];
  });
}
