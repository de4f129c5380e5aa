import type { ReactElement } from 'react';
import { Redirect, useLocation } from 'wouter';
import { distinctName } from '../../../../battle/lobby/seats.ts';
import type { Band } from '../../../../games/heroic/scenario/scenario.ts';
import { bandsOf, newCast } from '../../../../games/heroic/scenario/troupe.ts';
import { Check } from '../../../shared/fields.tsx';
import { BackLink } from '../../../shared/page.tsx';
import { CastCard } from './cast-card.tsx';
import { Places } from './places.tsx';
import { type Finder, usePatch, useScript } from './script.ts';
import { Add, Name, Remove } from './script-fields.tsx';

const MAX_GROUPS = 50;

export function BandDesk({ id }: { id: string }): ReactElement {
  const [, go] = useLocation();
  const { scenario, recast } = useScript();
  const find: Finder<Band> = (sides) => bandsOf({ sides }).find((each) => each.id === id);
  const patch = usePatch(find);
  const band = find(scenario.sides);
  const owner = scenario.sides
    .flatMap(({ players, edge }, side) =>
      players.map((role, player) => ({ role, edge, side, player })),
    )
    .find(({ role }) => band && role.units.includes(band));
  if (!band || !owner) return <Redirect to="/forces" replace />;
  const { role, edge, side, player } = owner;
  const { models } = band;
  const home = `/forces/${side}/${player}`;
  const hero = { ...(models.at(-1) ?? newCast(1)), count: 1, gifts: [] };

  const remove = (): void => {
    recast((sides) => sides[side]?.players[player]?.units.splice(role.units.indexOf(band), 1));
    go(home);
  };

  return (
    <>
      <BackLink href={home}>{role.name}</BackLink>
      <div className="row nowrap bottom">
        <div className="grow">
          <Name label="Unit" value={band.name} onChange={(name) => patch({ name })} />
        </div>
        <Remove what={band.name} onClick={remove} />
      </div>
      <Check
        label="Heroic squad"
        hint={'Its models keep within 6", and each acts on its own.'}
        value={band.heroic}
        onChange={(heroic) => patch({ heroic })}
      />
      <Places {...{ band, find, edge }} />
      {[...models.entries()].map(([at, cast]) => (
        <CastCard
          key={at}
          place={String(at)}
          cast={cast}
          onChange={(changed) => patch({ models: models.with(at, changed) })}
          onRemove={
            models.length > 1 ? () => patch({ models: models.toSpliced(at, 1) }) : undefined
          }
        />
      ))}
      <Add
        full={models.length >= MAX_GROUPS}
        onClick={() =>
          patch({ models: [...models, { ...hero, name: distinctName('Hero', models) }] })
        }
      >
        Add a hero, or another kind of model
      </Add>
    </>
  );
}
