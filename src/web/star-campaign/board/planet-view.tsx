import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Chart, LocationId, PlanetId } from '../../../games/star-campaign/map/star-map.ts';
import { must } from '../../../kernel/refusal.ts';
import { capitalised } from '../../../season/words.ts';
import type { Flag } from '../../shared/banner.tsx';
import { Button } from '../../shared/button.tsx';
import type { Force, Marks } from './marks.ts';
import { Portrait } from './portrait.tsx';
import { type Flags, flagsById, type Site, worldOf } from './scene.ts';
import { Arms, Holder, Inline, SIGNS, type SignName } from './tokens.tsx';
import { GROUND_NAMES, holderOf, shipNotes } from './words.ts';
import './board.css';
import './planet-view.css';

interface PlanetViewProps {
  chart: Chart;
  planet: PlanetId;
  flags: Flag[];
  marks: Marks;
  selected?: LocationId;
  onSelect?(location: LocationId): void;
  onClose(): void;
}

const SITE_SIGNS = ['battle', 'ordered', 'storm', 'discovery', 'gate', 'razed'] as const;
const WORLD_SIGNS = ['start', 'wormhole', 'hulk'] as const;

function Chip({ sign, children }: { sign: SignName; children?: ReactNode }): ReactElement {
  const [Face, meaning] = SIGNS[sign];
  return (
    <span className={`star-chip ${sign}`}>
      <Face /> {children ?? meaning}{' '}
    </span>
  );
}

interface ForceChipProps {
  sign: SignName;
  force: Force;
  flags: Flags;
  notes?: string;
}

function ForceChip({ sign, force, flags, notes }: ForceChipProps): ReactElement {
  const flag = flags.get(force.seat);
  return (
    <Chip sign={sign}>
      <Inline>
        <Arms flag={flag} size={24} />
      </Inline>
      <span className="unseen">
        {SIGNS[sign][1]} of {flag?.name ?? 'the neutrals'}:{' '}
      </span>
      {force.name} {notes && <span className="faint">{notes}</span>}
    </Chip>
  );
}

/** Two forces may share a name, so they are told apart by their place. */
function keyed<T>(forces: T[] = []): { key: number; force: T }[] {
  return forces.map((force, key) => ({ key, force }));
}

function SiteDetails({ site, flags }: { site: Site; flags: Flags }): ReactElement {
  const { name, size, ground, moon, value, facilities = 0 } = site;
  return (
    <>
      <strong className="star-site-name">{name}</strong>{' '}
      <span className="star-site-value">{value} SP</span>{' '}
      <span className="star-site-facts">
        <span className="faint">
          {capitalised(size)} {GROUND_NAMES[ground]}
          {moon && ', moon'}
        </span>{' '}
        <span className="star-site-holder">
          <Inline>
            <Holder site={site} flags={flags} size={23} />
          </Inline>
          {holderOf(site, flags)}
        </span>{' '}
      </span>
      <span className="star-chips">
        {keyed(site.armies).map(({ key, force }) => (
          <ForceChip key={key} sign="army" {...{ force, flags }} />
        ))}
        {keyed(site.scouts).map(({ key, force }) => (
          <ForceChip key={key} sign="scout" {...{ force, flags }} />
        ))}
        {SITE_SIGNS.map((sign) => site[sign] && <Chip key={sign} sign={sign} />)}
        {facilities > 0 && (
          <Chip sign="facilities">
            {facilities} {facilities > 1 ? 'facilities' : 'facility'}
          </Chip>
        )}
      </span>
      {site.legal && <span className="unseen">You can choose it.</span>}
    </>
  );
}

/** One opened planet, filling its parent. */
export function PlanetView(props: PlanetViewProps): ReactElement {
  const { chart, planet, marks, selected, onSelect, onClose } = props;
  const flags = flagsById(props.flags);
  const world = worldOf(chart, marks, must(chart.planets[planet], `planet ${planet}`));
  const heading = useRef<HTMLHeadingElement>(null);
  // It takes the place of the board, and so of whatever had the keyboard there.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <section
      className="star-sky star-planet-view"
      aria-label={world.name}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {world.name}
        </h2>
        <span className="faint small grow">
          +{world.bonus} SP for holding it all{!world.inSight && '. Out of sight'}
        </span>
        <Button look="quiet" className="screen-only" aria-label="Back to the map" onClick={onClose}>
          <X />
        </Button>
      </header>
      <div className="star-planet-body">
        <div className="star-portrait-room">
          <Portrait {...{ world, flags, selected, onSelect }} />
        </div>
        <div className="star-planet-lists">
          <p className="star-chips">
            {keyed(world.ships).map(({ key, force }) => (
              <ForceChip key={key} sign="ship" notes={shipNotes(force)} {...{ force, flags }} />
            ))}
            {WORLD_SIGNS.map((sign) => world[sign] && <Chip key={sign} sign={sign} />)}
          </p>
          <ol>
            {world.sites.map((site) => (
              <li key={site.id}>
                <button
                  type="button"
                  className="star-site"
                  aria-current={site.id === selected || undefined}
                  data-location={site.id}
                  data-legal={site.legal || undefined}
                  onClick={() => onSelect?.(site.id)}
                >
                  <span className="star-site-number" aria-hidden="true" />
                  <SiteDetails site={site} flags={flags} />
                </button>
              </li>
            ))}
          </ol>
        </div>
      </div>
    </section>
  );
}
