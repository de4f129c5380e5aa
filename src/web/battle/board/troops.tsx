import { memo, type ReactElement } from 'react';
import { cornersOf } from '../../../battle/geometry/footprint.ts';
import type { Kit } from '../../../battle/state/kit.ts';
import type { Model, Unit } from '../../../battle/state/unit.ts';
import { armsOf, Figure } from './figure.tsx';
import { disc, ring } from './paths.ts';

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

interface TroopProps {
  unit: Unit;
  kits: readonly Kit[];
}

export const Troop = memo(({ unit, kits }: TroopProps): ReactElement => {
  const { models, side } = unit;
  const isRare = ({ kit }: Model): boolean =>
    2 * models.filter((other) => other.kit === kit).length < models.length;
  return (
    <g className="troop" data-unit={unit.id}>
      <path className="troop-shade" d={outlineOf(models, 0.03)} transform="translate(.1 .12)" />
      {models.map((model) => {
        const kit = kits[model.kit];
        const leads = kit?.leader || kit?.rules.includes('independent-character');
        const rank = leads ? 'leader' : isRare(model) ? 'specialist' : undefined;
        return <Figure key={model.id} {...{ model, side, rank }} faces={kit?.type === 'walker'} />;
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

/** Small crosses where its models fell, so that the table tells the battle's story. */
export const Fallen = memo(({ unit }: { unit: Unit }): ReactElement => {
  const crosses = unit.fallen
    .filter(({ x, y, hull }) => !hull && x > 0 && y > 0)
    .map(({ x, y }) => `M${x - 0.2} ${y - 0.2}l.4 .4m0 -.4l-.4 .4`);
  return <path className="fallen" stroke={armsOf(unit.side).colour} d={crosses.join('')} />;
});
