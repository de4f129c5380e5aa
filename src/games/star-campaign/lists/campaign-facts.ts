/** What the campaign knows about a list's owner. Where something left out matters, they are asked. */
export interface CampaignFacts {
  /** The turn's whole budget in SP, draws included. */
  budget?: number;
  /** What vehicles and Heavy Support cost in the player's other armies. */
  heavyElsewhere?: number;
  manufactorum?: boolean;
  /** Left out, it is read from the name of the list's army. */
  tyranids?: boolean;
  /** The ids of the list's fixed units (STAR-14). */
  fixedUnits?: readonly string[];
  role?: 'primary' | 'secondary' | 'scouts';
  /** The id of the player's primary HQ. */
  primaryHq?: string;
  /** The armies with which the player has allied, or from which they have gained units. */
  allies?: readonly string[];
  /** True once the player has confirmed it, or where battles are fought without miniatures. */
  wargearShown?: boolean;
}
