/** How a campaign and a league differ, whatever their rule sets. */
export interface Format {
  name: 'campaign' | 'league';
  /** What it is played in, as a heading has it. */
  turn: 'Turn' | 'Round';
  mostPlayers: number;
  /** Its invitation still works once play has begun. */
  takesLatecomers: boolean;
  /** Its battles are played there and then, as equals: they have no date, no attacker and no second chance. */
  meets: boolean;
}

export const CAMPAIGN: Format = {
  name: 'campaign',
  turn: 'Turn',
  mostPlayers: 100,
  takesLatecomers: false,
  meets: false,
};

export const LEAGUE: Format = {
  name: 'league',
  turn: 'Round',
  mostPlayers: 256,
  takesLatecomers: true,
  meets: true,
};

export function formatOf({ league }: { league?: true }): Format {
  return league ? LEAGUE : CAMPAIGN;
}
