import { type Army, MARINES, recogniseArmy } from '../../../forces/checks/armies.ts';

const USUAL = 8;

/** Imperial Agents have no entry among the armies, and need none: theirs is the usual figure. */
const BY_ARMY: Partial<Record<Army, number>> = {
  ...Object.fromEntries(MARINES.map((chapter) => [chapter, 8])),
  'Imperial Guard': 7,
  'Grey Knights': 8,
  'Sisters of Battle': 8,
  'Chaos Space Marines': 9,
  Eldar: 8,
  'Dark Eldar': 8,
  Orks: 7,
  Tau: 8,
  Necrons: 10,
};

/** The armies that go by a name of their own, but whose parent's figure is not the usual one. */
const OFFSHOOTS: [RegExp, Army][] = [
  [
    /catachan|cadian|krieg|death korps|elysian|armou?red (company|battle ?group)/i,
    'Imperial Guard',
  ],
  [/speed freeks|dread mob/i, 'Orks'],
  [/iron warriors|night lords|word bearers|alpha legion/i, 'Chaos Space Marines'],
];

/** KT-11. */
export function vehicleLeadership(army: string | undefined, vehicle: string): number {
  if (/\bkill(a|er) kans?\b/i.test(vehicle)) return 5;
  const book = recogniseArmy(army) ?? OFFSHOOTS.find(([name]) => name.test(army ?? ''))?.[1];
  return (book && BY_ARMY[book]) ?? USUAL;
}
