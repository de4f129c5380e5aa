import type { SeatId } from '../../../kernel/audience.ts';
import { must } from '../../../kernel/refusal.ts';
import { nameOf } from '../../../season/season.ts';
import { plural } from '../../../season/words.ts';
import { type Battle, losersOf } from '../battles/battle.ts';
import { armiesIn, battlesOf } from '../battles/forces.ts';
import { battleId, drawBattle, drawMeeting, rollMission } from '../battles/meetings.ts';
import { abilitiesFor, areFriends, type Campaign, raceOf, realmOf, siteOf } from '../campaign.ts';
import { armiesByLocation } from '../deployment.ts';
import { changeSite, tell } from '../events.ts';
import { countOf } from '../facilities.ts';
import { locationOf, locationsOn } from '../map/chart.ts';
import { armiesOf, PRIMARY_SHIP, type Realm, shipOf } from '../realm.ts';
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
    if (!hasDump || raceOf(campaign, seat).devours || (battle && battle.status !== 'unfought'))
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

/** STAR-48: a laser that is on forbids hostile bombardment. */
function maySupport(campaign: Campaign, seat: SeatId, { location, planet }: Battle): boolean {
  if (!location || shipOf(realmOf(campaign, seat), PRIMARY_SHIP).planet !== planet) return false;
  const { laserOn, controller } = siteOf(campaign, location);
  return (
    !laserOn ||
    areFriends(campaign, seat, controller) ||
    abilitiesFor(campaign, seat).some(({ ignoresLasers }) => ignoresLasers)
  );
}

/** A number of bombardments, of which those that were found are fired first if they are to be of another kind. */
function salvoes(
  campaign: Campaign,
  seat: SeatId,
): { kinds: string[]; found: number; label: string }[] {
  const { bombardments, foundBombardments } = realmOf(campaign, seat);
  const own = raceOf(campaign, seat).bombardment;
  const stock = own ? bombardments : 0;
  const counts = Array.from({ length: stock + foundBombardments }, (_, count) => count + 1);
  return campaign.settings.bombardments
    .filter(({ id }) => id === own || foundBombardments > 0)
    .sort((one, other) => Number(other.id === own) - Number(one.id === own))
    .flatMap(({ id, name }) =>
      counts.map((count) => {
        const found = id === own ? Math.max(0, count - stock) : Math.min(count, foundBombardments);
        const kinds = Array.from({ length: count }, (_, place) =>
          place < found ? id : (own ?? id),
        );
        return {
          kinds,
          found,
          label: id === own ? String(count) : `${count}, with ${found} of the ${name} kind`,
        };
      }),
    );
}

/** STAR-55. */
export function bombardments(campaign: Campaign, realm: Realm): Decision[] {
  const { seat } = realm;
  return battlesOf(campaign, realm)
    .filter(({ status }) => status === 'unfought')
    .flatMap((battle): Decision[] => {
      const choices = maySupport(campaign, seat, battle) ? salvoes(campaign, seat) : [];
      if (choices.length === 0) return [];
      return [
        {
          id: `bombardment:${battle.id}`,
          seat,
          battle: battle.id,
          topic: 'bombardment',
          rule: 'STAR-55',
          title: `Commit bombardments to ${battle.title}?`,
          text: 'Declare them before the battle. All that you commit are spent, fired or not.',
          alternatives: [
            { id: 'none', label: 'None' },
            ...choices.map(({ label }) => ({ id: label, label })),
          ],
          take(play, answer) {
            const { kinds, found } = choices.find(({ label }) => label === answer) ?? {};
            if (!kinds || found === undefined) return;
            const left = {
              bombardments: realm.bombardments - (kinds.length - found),
              found: realm.foundBombardments - found,
            };
            play.confide(battle.sides, {
              type: 'bombardments-committed',
              battle: battle.id,
              seat,
              kinds,
            });
            tell(play, seat, {
              type: 'munitions-changed',
              ...left,
              why: `${plural(kinds.length, 'bombardment')} committed`,
              rule: 'STAR-55',
            });
          },
        },
      ];
    });
}

/** STAR-19. */
export function hunts(campaign: Campaign, { seat, quarry, armies }: Realm): Decision[] {
  return quarry.flatMap(({ army, location, owner }): Decision[] => {
    const { name, planet } = locationOf(campaign, location);
    const scouts = armiesOf(realmOf(campaign, owner)).filter(
      ({ role, at }) => role === 'scouts' && at.location === location,
    );
    const hunted = battlesOf(campaign, realmOf(campaign, owner)).some(
      (battle) =>
        battle.kind === 'hunt' && battle.location === location && battle.teams[1]?.includes(owner),
    );
    if (hunted || scouts.length === 0 || !(army in armies) || areFriends(campaign, seat, owner))
      return [];
    return [
      {
        id: `hunt:${location}:${owner}`,
        seat,
        topic: 'hunt',
        rule: 'STAR-19',
        title: `Attack ${nameOf(campaign, owner)}'s scouts at ${name}?`,
        text: 'They do not know that they have been found. The attack needs no move.',
        alternatives: [
          { id: 'no', label: 'Let them be' },
          { id: 'yes', label: 'Attack' },
        ],
        take(play, answer) {
          if (answer === 'no') return;
          const forces = [{ seat, army }, ...scouts.map(({ id }) => ({ seat: owner, army: id }))];
          const battle = {
            id: battleId(play.state),
            title: `the hunt for scouts at ${name}`,
            kind: 'hunt' as const,
            planet,
            location,
            teams: [[seat], [owner]],
          };
          drawBattle(play, battle, { forces, ...rollMission(play, name) });
        },
      },
    ];
  });
}

/** STAR-33. */
export function retreats(campaign: Campaign, realm: Realm): Decision[] {
  const { seat } = realm;
  return battlesOf(campaign, realm)
    .filter(({ kind, result }) => kind === 'location' && result)
    .flatMap((battle): Decision[] => {
      const others = locationsOn(campaign, must(battle.planet, 'planet')).filter(
        ({ id }) => id !== battle.location,
      );
      const isBeaten =
        losersOf(battle).includes(seat) && armiesIn(campaign, battle, seat).length > 0;
      if (!isBeaten || others.length < 2) return [];
      return [
        {
          id: `retreat:${battle.id}`,
          seat,
          battle: battle.id,
          topic: 'retreat',
          rule: 'STAR-33',
          title: `Where would you fall back to from ${battle.title}?`,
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
