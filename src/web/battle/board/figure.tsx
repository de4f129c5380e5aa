import './figure.css';
import type { ReactElement } from 'react';
import type { Hull } from '../../../battle/geometry/footprint.ts';
import type { Model, SideId } from '../../../battle/state/unit.ts';
import type { UnitType } from '../../../forces/vocabulary.ts';
import { type Arms, armsFor } from '../../shared/heraldry.ts';

const UNOWNED: Arms = { ...armsFor(0), colour: '#8b8778', ink: '#22201a', charge: '' };

export function armsOf(side: SideId | null): Arms {
  return side === null ? UNOWNED : armsFor(side);
}

function placing({ x, y, facing }: Pick<Model, 'x' | 'y' | 'facing'>): string {
  return `translate(${x} ${y}) rotate(${facing})`;
}

/** Its nose points right. The diagonals divide its facings (CORE-61). */
function HullPlan({
  hull,
  arms,
  drives,
}: {
  hull: Hull;
  arms: Arms;
  drives: boolean;
}): ReactElement {
  const [x, y] = [hull.length / 2, hull.width / 2];
  const track = y * 0.3;
  return (
    <>
      <rect className="base" x={-x} y={-y} width={2 * x} height={2 * y} rx={0.15} />
      {drives && (
        <path
          className="tracks"
          d={`M${-x} ${-y}H${x}v${track}H${-x}zM${-x} ${y}H${x}v${-track}H${-x}z`}
        />
      )}
      <path
        className="facings"
        stroke={arms.ink}
        d={`M${-x} ${-y}L${x} ${y}M${-x} ${y}L${x} ${-y}`}
      />
      {drives && (
        <path fill={arms.ink} d={`M${x - 0.12} 0l${-y * 0.45} ${-y * 0.45}v${y * 0.9}z`} />
      )}
    </>
  );
}

interface FigureProps {
  model: Model;
  side: SideId | null;
  /** A leader or character wears a gold rim. Any other odd one out shows its weapon. */
  rank?: 'leader' | 'specialist';
  type?: UnitType;
}

/** One model from above. Sides differ by their charge as well as their colour. */
export function Figure({ model, side, rank, type }: FigureProps): ReactElement {
  const arms = armsOf(side);
  const { hull, radius } = model;
  const size = (hull ? hull.width * 0.3 : radius) / 11;
  return (
    <g
      className={`figure ${rank ?? ''}`}
      data-model={model.id}
      fill={arms.colour}
      transform={placing(model)}
    >
      {hull ? (
        <HullPlan hull={hull} arms={arms} drives={type !== 'building'} />
      ) : (
        <circle className="base" r={radius - 0.04} />
      )}
      {!hull && (type === 'walker' || rank === 'specialist') && (
        <path
          className="barrel"
          d={`M${radius * 0.62} -.12h${radius * 0.38 + 0.2}v.24H${radius * 0.62}z`}
        />
      )}
      <path
        d={arms.charge}
        fill={arms.ink}
        fillRule="evenodd"
        transform={`rotate(${-model.facing}) scale(${size})`}
      />
    </g>
  );
}
