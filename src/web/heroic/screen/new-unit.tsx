import { type ReactElement, useState } from 'react';
import type { Point } from '../../../battle/geometry/point.ts';
import type { Amendment } from '../../../games/heroic/battle/game-master/amendments.ts';
import { playerName } from '../../../games/heroic/battle/papers.ts';
import { idFor, newCast } from '../../../games/heroic/scenario/troupe.ts';
import { Button } from '../../shared/button.tsx';
import { SelectField, TextField } from '../../shared/fields.tsx';
import { CastCard } from '../scenarios/editor/cast-card.tsx';
import type { Directing } from './use-directing.ts';

const NOBODY = '';

export function NewUnit({
  directing: { battle, amend, point },
  onDone,
}: {
  directing: Directing;
  onDone(): void;
}): ReactElement {
  const [name, setName] = useState('');
  const [seat, setSeat] = useState(battle.seats[0]?.id ?? NOBODY);
  const [cast, setCast] = useState(() => newCast(1));

  function make(at?: Point): Amendment {
    const place = at && { ...at, facing: 0 };
    const band = { id: idFor(name, new Set()), name, models: [cast], heroic: false, posts: [] };
    return { do: 'add-unit', seat: seat || undefined, band: { ...band, at: place } };
  }

  function add(): void {
    if (battle.table.real) amend(make());
    else point({ ask: `Tap where ${name} stands.`, make });
    onDone();
  }

  return (
    <>
      <TextField label="Unit" maxLength={80} value={name} onChange={setName} />
      <SelectField
        label="Commanded by"
        value={seat}
        options={[
          ...battle.seats.map(({ id }) => [id, playerName(battle, id)] as const),
          [NOBODY, 'Nobody'],
        ]}
        onChange={setSeat}
      />
      <CastCard cast={cast} place="new-unit" onChange={setCast} />
      <Button look="primary" disabled={!name.trim()} onClick={add}>
        {battle.table.real ? 'Add it' : 'Place it'}
      </Button>
    </>
  );
}
