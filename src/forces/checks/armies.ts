/** The armies that the rules name. The order matters: "Chaos Space Marines" are not loyalists. */
const ARMY_NAMES = [
  ['Grey Knights', /\bgr[ea]y knights?\b|\bda?emon ?hunters?\b/],
  ['Chaos Daemons', /\bda?emons?\b|\bdaemonica\b/],
  [
    'Chaos Space Marines',
    /\bchaos (space )?marines?\b|^(codex )?chaos$|\bcsm\b|\bheretic astartes\b|\b(death guard|thousand sons|world eaters|emperor ?s children|black legion)\b/,
  ],
  ['Dark Eldar', /\bdark eldar\b|\bdrukhari\b/],
  ['Eldar', /\beldar\b|\baeldari\b|\basuryani\b|\bcraftworlds?\b/],
  ['Black Templars', /\bblack templars?\b/],
  ['Blood Angels', /\bblood angels?\b/],
  ['Dark Angels', /\bdark angels?\b/],
  ['Space Wolves', /\bspace wol(f|ves)\b/],
  [
    'Space Marines',
    /\bmarines?\b|\bastartes\b|\b(ultramarines|imperial fists|crimson fists|salamanders|raven guard|white scars|iron hands)\b/,
  ],
  ['Sisters of Battle', /\bsisters of battle\b|\bsisters$|\bsororitas\b|\bwitch ?hunters?\b/],
  ['Imperial Guard', /\bimperial guard\b|^guard$|\bastra militarum\b|^ig$/],
  ['Tau', /\bt ?au\b/],
  ['Orks', /\bor[kc][sz]?\b/],
  ['Necrons', /\bnecrons?\b/],
  ['Tyranids', /\b(tyra)?nids?\b|\bhive fleet\b/],
] as const;

export type Army = (typeof ARMY_NAMES)[number][0];

export const ARMIES: readonly Army[] = ARMY_NAMES.map(([army]) => army);

export const MARINES: readonly Army[] = [
  'Space Marines',
  'Black Templars',
  'Blood Angels',
  'Dark Angels',
  'Space Wolves',
];

/** The army that a book's or a faction's name means, however it is dressed up. */
export function recogniseArmy(name: string | undefined): Army | undefined {
  const words = (name ?? '')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
  return ARMY_NAMES.find(([, spellings]) => spellings.test(words))?.[0];
}
