import type { LocationId, PlanetId } from '../../../games/star-campaign/map/star-map.ts';

export interface Force {
  /** A flag's id. A force with no flag is drawn as neutral. */
  seat: string;
  name: string;
}

export interface LocationMark {
  /** A flag's id, or 'neutral'. */
  controller?: string;
  /** Control is as last seen, under full fog. */
  lastSeen?: boolean;
  unknown?: boolean;
  armies?: Force[];
  scouts?: Force[];
  facilities?: number;
  battle?: boolean;
  storm?: boolean;
  discovery?: boolean;
  legal?: boolean;
  ordered?: boolean;
}

export interface PlanetMark {
  /** Otherwise it is drawn as under fog. */
  inSight?: boolean;
  ships?: (Force & { primary?: boolean; laden?: boolean })[];
  hulk?: boolean;
  wormhole?: boolean;
  start?: boolean;
  legal?: boolean;
}

export interface Passage {
  from: PlanetId;
  to: PlanetId;
  kind: 'order' | 'journey' | 'wormhole';
  seat?: string;
}

/** What the campaign has put on the chart. */
export interface Marks {
  planets: Record<PlanetId, PlanetMark>;
  locations: Record<LocationId, LocationMark>;
  passages: Passage[];
}
