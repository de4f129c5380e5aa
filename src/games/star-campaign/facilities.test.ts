import { expect, test } from 'vitest';
import { whyNotBuild } from './facilities.ts';
import { settingsSchema } from './settings.ts';

const settings = settingsSchema.parse({});
const bastion = settings.facilities.find(({ id }) => id === 'bastion');

test.each([
  ['small', 4],
  ['medium', 6],
  ['large', 8],
])('STAR-45: a %s location holds %i facilities that yield SP, however little', (size, room) => {
  const refusal = (output, count) => {
    const farm = { ...bastion, id: 'farm', name: 'Farm', output };
    const withFarms = { ...settings, facilities: [...settings.facilities, farm] };
    return whyNotBuild(withFarms, { name: 'Port', size }, { farm: count }, bastion)?.rule;
  };
  expect([refusal(1, room - 1), refusal(1, room), refusal(0, room)]).toEqual([
    undefined,
    'STAR-45',
    undefined,
  ]);
});
