import type { ReactElement } from 'react';
import type { Force } from './marks.ts';
import type { Flags, World } from './scene.ts';
import { Arms, At, Icon, SIGNS, type SignName } from './tokens.tsx';

const HEIGHT = 26;
const ICON = 17;
const WIDEST_ROW = 160;
const MOST_COUNTERS = 5;

const widthOf = (signs: SignName[]): number => HEIGHT + 6 + ICON * signs.length;

interface CounterProps {
  seat: string;
  signs: SignName[];
  flags: Flags;
}

/** What one player has at a planet, centred on 0,0. */
export function Counter({ seat, signs, flags }: CounterProps): ReactElement {
  const width = widthOf(signs);
  const left = -width / 2;
  return (
    <>
      <g className="star-token counter">
        <rect x={left} y={-HEIGHT / 2} width={width} height={HEIGHT} rx={6} />
        {signs.map((sign, at) => (
          <Icon
            key={sign}
            icon={SIGNS[sign][0]}
            size={15}
            x={left + HEIGHT + 2 + ICON * (at + 0.5)}
          />
        ))}
      </g>
      <At at={{ x: left + 14, y: 0 }}>
        <Arms flag={flags.get(seat)} size={18} />
      </At>
    </>
  );
}

function signsBySeat({ ships = [], sites }: World): [seat: string, signs: SignName[]][] {
  const kinds: [SignName, Force[]][] = [
    ['ship', ships],
    ['army', sites.flatMap(({ armies = [] }) => armies)],
    ['scout', sites.flatMap(({ scouts = [] }) => scouts)],
  ];
  const seats = new Set(kinds.flatMap(([, forces]) => forces.map(({ seat }) => seat)));
  return [...seats].map((seat) => [
    seat,
    kinds.filter(([, forces]) => forces.some((force) => force.seat === seat)).map(([sign]) => sign),
  ]);
}

/** A counter for each player who is here, in rows that pile up from 0,0. */
export function Forces({ world, flags }: { world: World; flags: Flags }): ReactElement {
  // Neutral armies never move, and the ring shows them.
  const present = signsBySeat(world).filter(([seat]) => flags.has(seat));
  const widths = [0];
  const placed = present.slice(0, MOST_COUNTERS).map(([seat, signs]) => {
    const width = widthOf(signs) + 2;
    if ((widths.at(-1) ?? 0) + width > WIDEST_ROW) widths.push(0);
    const row = widths.length - 1;
    const left = widths[row] ?? 0;
    widths[row] = left + width;
    return { seat, signs, row, middle: left + width / 2 };
  });
  const more = present.length - placed.length;
  return (
    <>
      {placed.map(({ seat, signs, row, middle }) => (
        <At key={seat} at={{ x: middle - (widths[row] ?? 0) / 2, y: -row * (HEIGHT + 2) }}>
          <Counter {...{ seat, signs, flags }} />
        </At>
      ))}
      {more > 0 && (
        <text className="star-name" y={7 - widths.length * HEIGHT} fontSize={18}>
          and {more} more
        </text>
      )}
    </>
  );
}
