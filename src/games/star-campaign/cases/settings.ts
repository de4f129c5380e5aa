import { z } from 'zod';
import { accept } from '../../../kernel/input.ts';
import { defaultSettings, type Settings, settingsSchema } from '../settings.ts';

const rows = z.array(z.unknown()).default([]);

const writtenSettings = z.looseObject({
  /** A club's own rows, after those that the tables have. */
  more: z
    .strictObject({ facilities: rows, events: rows, finds: rows, bombardments: rows, races: rows })
    .prefault({}),
});

export function settingsWith(written: unknown, base: Settings = defaultSettings()): Settings {
  const { more, ...changes } = accept(writtenSettings, written ?? {});
  const tables = Object.entries(more).map(([table, own]) => [
    table,
    [...base[table as keyof typeof more], ...own],
  ]);
  return accept(settingsSchema, { ...base, ...Object.fromEntries(tables), ...changes });
}
