import type { ReactElement } from 'react';

/** What marks a player on a map, in a chart or beside their name. */
export interface Flag {
  id: string;
  name: string;
  /** Counts up from 0 as players join. */
  colour: number;
}

export function Banner({ flag }: { flag: Flag }): ReactElement {
  return <span>{flag.name}</span>;
}
