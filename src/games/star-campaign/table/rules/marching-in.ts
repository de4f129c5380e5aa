import type { ExtraRule } from '../../../../battle/briefing.ts';
import { layOutTerrain } from '../../../../battle/campaign/planetfall/defences.ts';
import type { Field, Rule } from '../../../../battle/field.ts';
import { distance, middle, type Point } from '../../../../battle/geometry/point.ts';
import { reach, task } from '../../../../battle/procedure.ts';
import { lastToDeploy } from '../../../../battle/set-up/armies.ts';
import { deployment } from '../../../../battle/set-up/deployment.ts';
import type { Battle } from '../../../../battle/state/battle.ts';
import type { Area } from '../../../../battle/state/places.ts';
import type { Frame } from '../../../../kernel/frame.ts';
import { allSites, buildingAt, piecesAt } from './sites.ts';

/** In inches: how much further from a facility than need be an objective may go. */
const LEEWAY = 1;

const prepare = task('prepare-the-ground', (referee) => reach(referee, 'beforeDeployment'));

const drawUp = task('draw-up-armies', (referee) =>
  referee.queue(...referee.battle.order.map(deployment), lastToDeploy()),
);

export const MARCH_PROCEDURES = [prepare, drawUp];

const OBJECTIVES = ['roll-objectives', 'place-bases'];

/** Objectives wait for the facilities, which wait for their zone. */
function objectivesLast(setUp: Frame[]): Frame[] {
  const objectives = setUp.filter(({ procedure }) => OBJECTIVES.includes(procedure));
  return setUp
    .filter((frame) => !objectives.includes(frame))
    .flatMap((frame) =>
      frame.procedure === 'deploy-armies' ? [prepare(), ...objectives, drawUp()] : frame,
    );
}

function middlesOfSites(battle: Battle): Point[] {
  return allSites(battle).flatMap((site) => {
    const corners = piecesAt(battle, site).flatMap(({ outline }) => outline);
    const points = buildingAt(battle, site)?.models ?? corners;
    return points.length > 0 ? middle(points) : [];
  });
}

/** Ruling: its player picks the facility. Left to itself, it goes to the one that it can get nearest to. */
function besideFacilities({ battle, ground }: Field, legal: Area): Area | undefined {
  const hulls = battle.units.flatMap(({ where, models }) => (where === 'table' ? models : []));
  const clearOf = [
    ...(legal.clearOf ?? []),
    ...hulls.map(({ x, y, radius }) => ({ x, y, radius })),
  ];
  const near = middlesOfSites(battle).flatMap((site) => {
    const spot = ground.spot(battle, { ...legal, clearOf }, site);
    return spot ? { ...site, radius: distance(site, spot) + LEEWAY } : [];
  });
  if (battle.table.real || near.length === 0) return undefined;
  return { ...legal, clearOf, near: near.sort((one, other) => one.radius - other.radius) };
}

/** STAR-31. */
export function marchingIn({ parameters }: ExtraRule): Rule {
  const side = Number(parameters?.defender);
  return {
    id: 'STAR-31',
    name: 'Marching in',
    setsUp({ battle }, setUp) {
      const rest = allSites(battle).length > 0 ? objectivesLast(setUp) : setUp;
      return [layOutTerrain({ side, rule: 'STAR-31' }), ...rest];
    },
    givesZones: () => side,
    confinesObjective: besideFacilities,
  };
}
