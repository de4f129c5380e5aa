import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import type { Mission } from '../../../battle/field.ts';
import { MAX_SIDES } from '../../../battle/lobby/setup.ts';
import { settingsSchema } from '../../../battle/state/settings.ts';
import type { SampleSize } from '../../../forces/samples/muster.ts';
import { REGISTRY } from '../../../games/battle.ts';
import { must } from '../../../kernel/refusal.ts';
import { randomId, useTask } from '../../shared/api.ts';
import { Button } from '../../shared/button.tsx';
import { Choice, NumberField, SelectField, TextField } from '../../shared/fields.tsx';
import { ErrorNotice } from '../../shared/notice.tsx';
import { Page } from '../../shared/page.tsx';
import { Fold, ruleHint } from '../../shared/setting-fields.tsx';
import { fittedTo, newSide, pointsBrought, SAMPLE_SIZES, sampleSizeFor, sidesOf } from './draft.ts';
import { foundBattle } from './quick-battle.ts';
import { SettingsFields } from './settings-fields.tsx';
import { SideFields } from './side-fields.tsx';
import { type TableDraft, TableFields } from './table-fields.tsx';

const ROLLED = '';

interface MissionProps {
  mission: Mission;
  onChange(mission: Mission): void;
}

function MissionField({ mission, onChange }: MissionProps): ReactElement {
  const missions = Object.values(REGISTRY.missions);
  const families = [...new Set(missions.map(({ family }) => family))];
  return (
    <div className="field">
      <label className="label" htmlFor="mission">
        Mission
      </label>
      <select
        id="mission"
        value={mission.id}
        onChange={({ target }) => onChange(must(REGISTRY.missions[target.value], 'mission'))}
      >
        {families.map((family) => (
          <optgroup key={family} label={family}>
            {missions
              .filter((each) => each.family === family)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <span className="faint small">{ruleHint(mission.rule, mission.text)}</span>
    </div>
  );
}

export default function NewBattle(): ReactElement {
  const [, navigate] = useLocation();
  const [mission, setMission] = useState(must(REGISTRY.missions.standard, 'mission'));
  const [deployment, setDeployment] = useState(ROLLED);
  const [drafts, setSides] = useState([newSide(0), newSide(1)]);
  const [chosenSize, setSize] = useState<SampleSize>();
  const [table, setTable] = useState<TableDraft>({});
  const [title, setTitle] = useState('');
  const [pointsLimit, setPointsLimit] = useState<number>();
  const [settings, setSettings] = useState(() => settingsSchema.parse({}));
  const sides = fittedTo(mission, drafts);
  const size = chosenSize ?? sampleSizeFor(pointsLimit ?? pointsBrought(sides) ?? mission.points);

  const task = useTask(
    () =>
      foundBattle({
        title: title.trim() || undefined,
        mission: mission.id,
        deployment: deployment || undefined,
        pointsLimit,
        settings,
        table: { ...table, seed: randomId() },
        sides: sidesOf(sides, size),
      }),
    { onDone: (id) => navigate(`/games/${id}`) },
  );

  return (
    <Page title="Set up a battle" back={['/', 'Home']}>
      {/* No form, since choosing a list opens forms of its own. */}
      <div className="long-form stack">
        {[...sides.entries()].map(([number, side]) => (
          <SideFields
            key={number}
            side={side}
            number={number}
            after={sides.slice(0, number).flatMap(({ seats }) => seats).length}
            onChange={(next) => setSides(sides.with(number, next))}
            onRemove={
              number >= mission.sides.least ? () => setSides(sides.toSpliced(number, 1)) : undefined
            }
          />
        ))}
        {sides.length < Math.min(MAX_SIDES, mission.sides.most) && (
          <Button onClick={() => setSides([...sides, newSide(sides.length)])}>
            <Plus /> Add a side
          </Button>
        )}
        <section className="card stack" aria-label="The game">
          <h2>The game</h2>
          <MissionField
            mission={mission}
            onChange={(next) => {
              setMission(next);
              if (!next.deployments?.[deployment]) setDeployment(ROLLED);
            }}
          />
          {mission.deployments && (
            <SelectField
              label="Deployment"
              value={deployment}
              options={[[ROLLED, 'Roll for it'], ...Object.entries(mission.deployments)]}
              onChange={setDeployment}
            />
          )}
          <Choice
            label="Points in each sample army"
            value={size}
            options={SAMPLE_SIZES.map((each) => [each, each.toLocaleString('en-GB')])}
            onChange={setSize}
          />
        </section>
        <Fold title="Table and terrain">
          <TableFields table={table} usual={mission.table} onChange={setTable} />
        </Fold>
        <Fold title="Name and house rules">
          <TextField label="Name of the battle" maxLength={80} value={title} onChange={setTitle} />
          <NumberField
            label="Points limit"
            hint={ruleHint('CORE-107', 'Leave it empty to go by the larger army.')}
            min={1}
            value={pointsLimit}
            onChange={setPointsLimit}
          />
          <SettingsFields settings={settings} onChange={setSettings} />
        </Fold>
        <div className="form-foot stack tight">
          <ErrorNotice error={task.error} />
          <Button look="primary" disabled={task.busy} onClick={() => task.run()}>
            Lay out the table
          </Button>
        </div>
      </div>
    </Page>
  );
}
