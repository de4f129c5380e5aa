import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import type { HeroicSetup } from '../../../games/heroic/battle/founding.ts';
import type { Scenario } from '../../../games/heroic/scenario/scenario.ts';
import { call, useTask } from '../../shared/api.ts';
import { Choice, SelectField } from '../../shared/fields.tsx';
import { Form } from '../../shared/form.tsx';

const GAME_MASTER = -1;

export function PlayForm({ scenario }: { scenario: Scenario }): ReactElement {
  const [, go] = useLocation();
  const [table, setTable] = useState<'virtual' | 'real'>('virtual');
  const [part, setPart] = useState(GAME_MASTER);
  const roles = scenario.sides.flatMap(({ players }) => players);
  const setup: HeroicSetup = {
    mission: 'heroic',
    scenario,
    real: table === 'real',
    gameMaster: part === GAME_MASTER,
    seats: roles.map((_, at) => ({ founder: at === part })),
  };
  const found = useTask(
    () => call<{ id: string }>('POST', '/games', { ruleSet: 'battle', setup }),
    {
      onDone: ({ id }) => go(`~/games/${id}`),
    },
  );
  return (
    <Form task={found} submit="Play it" onSubmit={found.run}>
      <Choice
        label="Where"
        value={table}
        options={[
          ['virtual', 'On the virtual table'],
          ['real', 'At a real table'],
        ]}
        onChange={setTable}
      />
      <SelectField
        label="Your part"
        hint={
          part === GAME_MASTER
            ? 'You see everything. Next you invite the players, or hand their parts to bots.'
            : 'With no game master, nobody judges feats or anything that is only text.'
        }
        value={part}
        options={[
          [GAME_MASTER, 'Game master'],
          ...roles.map(({ name }, at) => [at, name] as const),
        ]}
        onChange={setPart}
      />
    </Form>
  );
}
