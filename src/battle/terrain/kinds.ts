import type { Piece } from './piece.ts';

export type Form = 'patch' | 'round' | 'crag' | 'box' | 'line';

/** A kind of piece, which takes its outline from its form and the room that it has. */
export interface Kind extends Omit<Piece, 'id' | 'outline'> {
  form: Form;
}

function kind(
  name: string,
  look: Piece['look'],
  form: Form,
  height: Piece['height'],
  going: Piece['going'],
  cover?: number,
): Kind {
  return { name, look, form, height, going, ...(cover && { cover }) };
}

/** The saves are those of CORE-21. */
export const KINDS = {
  wood: kind('Wood', 'wood', 'patch', 'tall', 'difficult', 4),
  grass: kind('Tall grass', 'grass', 'patch', 'low', 'open', 5),
  reeds: kind('Reed bed', 'grass', 'patch', 'low', 'difficult', 5),
  hill: kind('Hill', 'hill', 'patch', 'solid', 'open', 4),
  boulders: kind('Boulder field', 'rock', 'patch', 'low', 'difficult', 4),
  crystals: kind('Crystal field', 'rock', 'patch', 'tall', 'difficult', 4),
  water: kind('Shallows', 'water', 'patch', 'flat', 'difficult'),
  bog: kind('Bog', 'water', 'patch', 'flat', 'dangerous'),
  lava: kind('Lava', 'lava', 'patch', 'flat', 'dangerous'),
  crater: kind('Crater', 'crater', 'round', 'flat', 'difficult', 4),
  craters: kind('Cratered ground', 'crater', 'patch', 'flat', 'difficult', 4),
  rock: kind('Rock', 'rock', 'crag', 'solid', 'impassable', 4),
  spire: kind('Crystal spire', 'rock', 'crag', 'solid', 'impassable', 4),
  silo: kind('Silo', 'block', 'round', 'solid', 'impassable', 4),
  building: kind('Sealed building', 'block', 'box', 'solid', 'impassable', 4),
  ruin: kind('Ruin', 'ruin', 'box', 'tall', 'difficult', 4),
  tenement: kind('Tenement', 'ruin', 'box', 'tall', 'difficult', 4),
  works: kind('Derelict works', 'ruin', 'box', 'tall', 'difficult', 4),
  scrap: kind('Scrap heap', 'wreck', 'box', 'low', 'difficult', 4),
  redoubt: kind('Redoubt', 'fortification', 'line', 'low', 'difficult', 3),
  wall: kind('Wall', 'wall', 'line', 'low', 'difficult', 4),
  hedge: kind('Hedge', 'hedge', 'line', 'low', 'difficult', 5),
  wire: kind('Wire', 'wire', 'line', 'low', 'difficult', 6),
};

export type KindId = keyof typeof KINDS;
