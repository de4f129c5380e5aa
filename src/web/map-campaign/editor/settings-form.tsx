import type { ReactElement } from 'react';
import type { Settings } from '../../../games/map-campaign/settings.ts';
import { SizeSettings } from '../../season/organise/size-settings.tsx';
import { ExperienceForm } from '../../shared/experience-form.tsx';
import { Choice, type Options } from '../../shared/fields.tsx';
import { Fold, NumberSettings, ruleHint } from '../../shared/setting-fields.tsx';
import { AlliesTable } from './allies-table.tsx';
import { SpecialTable, TerrainTable } from './tables.tsx';

const COMMON = [
  ['minPoints', 'Smallest battle', 'MAP-16', 'In points.'],
  ['maxPoints', 'Largest battle', 'MAP-16', 'In points.'],
  ['turns', 'Turns', 'MAP-23'],
  ['fortificationLevels', 'Fortification levels', 'MAP-14', '0 for no fortifying.'],
] as const;

const BATTLES = [
  ['victoryMargin', 'Victory margin', 'MAP-17', 'The lead that wins a battle.'],
  ['guardPoints', 'Size of a guard', 'MAP-25', 'In points.'],
  ['bombardmentHitsOn', 'Bombardment roll', 'CORE-120', 'Hits on this or more.'],
] as const;

const SCORING = [
  ['sectorVp', 'VP for a sector', 'MAP-21'],
  ['hiveVp', 'VP for a hive sector', 'MAP-22'],
] as const;

const GUN_BUNKER = [
  ['armour', 'Armour', 'MAP-30'],
  ['bs', 'Ballistic Skill', 'MAP-30'],
  ['range', 'Range', 'MAP-30', 'In inches.'],
  ['strength', 'Strength', 'MAP-30'],
  ['ap', 'AP', 'MAP-30'],
  ['shots', 'Shots', 'MAP-30'],
] as const;

const SIZES = {
  small: { points: 200, when: 'Where newcomers meet. Players may agree another size.' },
  medium: { points: 400, when: 'For an attack on a sector that somebody holds.' },
  large: { points: 1500, when: 'For a hive, a special sector or a fortified one.' },
};

/** Three sizes take the place of these (CLUB-29). */
const OF_ONE_SIZE = ['minPoints', 'maxPoints', 'guardPoints'];

const WOUNDS: Options<Settings['bombardmentWounds']> = [
  ['D6', 'D6'],
  ['D3', 'D3'],
];

const PLACEMENTS: Options<Settings['placement']> = [
  ['sealed', 'Sealed, all at once'],
  ['open', 'Open, in turn'],
];

const LISTS: Options<Settings['lists']> = [
  ['none', 'Not used'],
  ['points', 'Check points'],
  ['full', 'Check in full'],
];

interface SettingsFormProps {
  /** A draft, which need not be valid until it is saved. */
  settings: Settings;
  onChange(settings: Settings): void;
}

export function SettingsForm({ settings, onChange }: SettingsFormProps): ReactElement {
  const change = (changes: Partial<Settings>): void => onChange({ ...settings, ...changes });
  const applies = ([key]: readonly string[]): boolean =>
    !settings.sizes || !OF_ONE_SIZE.includes(key ?? '');
  return (
    <div className="stack">
      <NumberSettings fields={COMMON.filter(applies)} values={settings} onChange={onChange} />
      <Choice
        label="Placing pins"
        hint={ruleHint('MAP-5')}
        value={settings.placement}
        options={PLACEMENTS}
        onChange={(placement) => change({ placement })}
      />
      <Choice
        label="Army lists"
        hint={ruleHint('MAP-16')}
        value={settings.lists}
        options={LISTS}
        onChange={(lists) => change({ lists })}
      />
      <ExperienceForm
        settings={settings.experience}
        onChange={(experience) => change({ experience })}
      />
      <SizeSettings sizes={settings.sizes} usual={SIZES} onChange={(sizes) => change({ sizes })} />
      <Fold title="Battles and scoring">
        <NumberSettings
          fields={[...BATTLES, ...SCORING].filter(applies)}
          values={settings}
          onChange={onChange}
        />
        <Choice
          label="Bombardment wounds"
          hint={ruleHint('CORE-120', 'From each hit.')}
          value={settings.bombardmentWounds}
          options={WOUNDS}
          onChange={(bombardmentWounds) => change({ bombardmentWounds })}
        />
      </Fold>
      {settings.lists === 'full' && (
        <Fold title="Allies">
          <AlliesTable
            matrix={settings.alliesMatrix}
            onChange={(alliesMatrix) => change({ alliesMatrix })}
          />
        </Fold>
      )}
      <Fold title="Terrain types">
        <TerrainTable rows={settings.terrains} onChange={(terrains) => change({ terrains })} />
      </Fold>
      <Fold title="Special sectors">
        <SpecialTable
          terrains={settings.terrains}
          rows={settings.specials}
          onChange={(specials) => change({ specials })}
        />
      </Fold>
      <Fold title="The gun bunker">
        <NumberSettings
          fields={GUN_BUNKER}
          values={settings.gunBunker}
          onChange={(gunBunker) => change({ gunBunker })}
        />
      </Fold>
    </div>
  );
}
