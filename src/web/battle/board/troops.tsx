import './troops.css';
import { memo, type ReactElement } from 'react';
import { cornersOf } from '../../../battle/geometry/footprint.ts';
import { along, distance } from '../../../battle/geometry/point.ts';
import { allRidersOf, type Battle } from '../../../battle/state/battle.ts';
import type { Kit } from '../../../battle/state/kit.ts';
import type { Model, Unit } from '../../../battle/state/unit.ts';
import { armsOf, Figure } from './figure.tsx';
import { disc, line, ring } from './paths.ts';

/** The ground under the models, and that much more all round. */
export function outlineOf(models: readonly Model[], margin: number): string {
  return models
    .map((model) => {
      const { hull } = model;
      if (!hull) return disc(model, model.radius + margin);
      const grown = { length: hull.length + 2 * margin, width: hull.width + 2 * margin };
      return ring(cornersOf(model, grown).reverse());
    })
    .join('');
}

/** The shortest links that join the models, which tell a unit from its neighbours. */
function chainOf([first, ...loose]: readonly Model[]): string {
  const links = loose.map((model) => ({ model, to: first ?? model }));
  const lengthOf = ({ model, to }: (typeof links)[number]): number => distance(model, to);
  let path = '';
  while (links.length > 0) {
    const next = links.reduce((best, link) => (lengthOf(link) < lengthOf(best) ? link : best));
    links.splice(links.indexOf(next), 1);
    path += line([next.model, next.to]);
    for (const link of links) {
      if (distance(link.model, next.model) < lengthOf(link)) link.to = next.model;
    }
  }
  return path;
}

interface TroopProps {
  unit: Unit;
  kits: readonly Kit[];
  /** It is a lone model, unlike the crowd round it. */
  isOdd: boolean;
}

export const Troop = memo(({ unit, kits, isOdd }: TroopProps): ReactElement => {
  const { models, side } = unit;
  const isRare = ({ kit }: Model): boolean =>
    2 * models.filter((other) => other.kit === kit).length < models.length;
  return (
    <g className="troop" data-unit={unit.id}>
      <g className="troop-ground">
        <path className="troop-chain" stroke={armsOf(side).colour} d={chainOf(models)} />
        <path className="troop-shade" d={outlineOf(models, 0.03)} transform="translate(.1 .12)" />
      </g>
      {models.map((model) => {
        const kit = kits[model.kit];
        const leads = kit?.leader || kit?.rules.includes('independent-character');
        const rank = leads ? 'leader' : isOdd || isRare(model) ? 'specialist' : undefined;
        return <Figure key={model.id} {...{ model, side, rank }} type={kit?.type} />;
      })}
      {models
        .filter(({ kit, wounds }) => wounds < (kits[kit]?.profile.w ?? 0))
        .map(({ id, x, y, radius, wounds }) => (
          <g key={id} className="wounds" transform={`translate(${x + radius} ${y - radius * 0.7})`}>
            <circle r={0.38} />
            <text transform="scale(.05)">{wounds}</text>
          </g>
        ))}
    </g>
  );
});

/** How many are inside a hull or a building, in their own side's colour, which it may not share. */
export function Riders({ battle, host }: { battle: Battle; host: Unit }): ReactElement | null {
  const riders = allRidersOf(battle, host);
  const [[first], [model]] = [riders, host.models];
  if (!first || !model?.hull) return null;
  const { colour, ink } = armsOf(first.side);
  const { x, y } = along(model, model.facing + 180, model.hull.length / 4);
  return (
    <g className="riders" transform={`translate(${x} ${y})`}>
      <circle r={0.95} fill={colour} />
      <text transform="scale(.05)" fill={ink}>
        {riders.flatMap(({ models }) => models).length}
      </text>
    </g>
  );
}

/** Small crosses where its models fell, so that the table tells the battle's story. */
export const Fallen = memo(({ unit }: { unit: Unit }): ReactElement => {
  const crosses = unit.fallen
    .filter(({ x, y, hull }) => !hull && x > 0 && y > 0)
    .map(({ x, y }) => `M${x - 0.2} ${y - 0.2}l.4 .4m0 -.4l-.4 .4`);
  return <path className="fallen" stroke={armsOf(unit.side).colour} d={crosses.join('')} />;
});
