import type { Unit } from '../army-list.ts';
import { type Figure, figuresOf, headCount, statLines } from './figures.ts';
import type { Selection } from './selection.ts';
import { lineKind, typeText } from './stat-line.ts';

export interface Part {
  selection: Selection;
  as: NonNullable<Unit['partOf']>['as'];
}

const BAND = /\b(squad|court|retinue|bodyguard|honour guard|council|conscripts)\b/i;

/** For a source that does not mark its transports. */
export const TRANSPORT_NAME =
  /\btransport\b|\b(drop pod|rhino|razorback|land raider|chimera|wave serpent|trukk|battlewagon|devilfish|immolator|ghost ark|night scythe|mycetic spore)\b|^(raider|venom)$/i;

function isHull({ line, role }: Figure): boolean {
  return line !== undefined && !role && lineKind(line) === 'vehicle';
}

function saysTransport(selection: Selection): boolean {
  const words = [
    selection.name,
    selection.group,
    ...selection.categories.map(({ name }) => name),
    ...selection.profiles.map(({ kind }) => kind),
    ...statLines(selection).map(typeText),
  ];
  return /transport|drop pod|\(DT\)/i.test(words.join()) || TRANSPORT_NAME.test(selection.name);
}

function isTransport(selection: Selection, figures: Figure[]): boolean {
  const [first] = figures;
  // Of an option that merely wraps the vehicle, the vehicle is the part.
  const isWrapper = selection.type === 'upgrade' && first?.selection !== selection;
  if (!first || isWrapper || !isHull(first)) return false;
  return selection.type === 'unit' || saysTransport(selection) || saysTransport(first.selection);
}

function isBand(selection: Selection, figures: Figure[]): boolean {
  if (selection.type === 'unit') return figures.length > 0;
  return statLines(selection).length === 0 && headCount(figures) > 1 && BAND.test(selection.name);
}

/** The tree without the outermost selections that pass the test, which are put in `taken`. */
function without(
  owner: Selection,
  test: (selection: Selection, figures: Figure[]) => boolean,
  taken: Selection[],
): Selection {
  const selections = owner.selections.flatMap((child) => {
    const figures = figuresOf(child);
    if (figures.length === 0) return [child];
    if (!test(child, figures)) return [without(child, test, taken)];
    taken.push(child);
    return [];
  });
  return { ...owner, selections };
}

function splitBands(whole: Selection): { own: Selection; parts: Part[] } {
  const bands: Selection[] = [];
  const own = without(
    whole,
    (child, figures) => isBand(child, figures) && !isTransport(child, figures),
    bands,
  );
  const left = headCount(figuresOf(own));
  const anyCrowd = bands.some((band) => headCount(figuresOf(band)) > 1);
  // Single models typed as units are a squadron's members, or a squad's attached leader.
  const apart =
    left === 1 || (anyCrowd && (left > 1 || bands.length > 1 || /platoon/i.test(whole.name)));
  if (!apart) return { own: whole, parts: [] };
  const as = left === 0 ? 'squad' : 'retinue';
  return { own, parts: bands.map((selection) => ({ selection, as })) };
}

/** Takes out what is bought inside a selection but stands on the table as a unit of its own. */
export function splitParts(whole: Selection): { own: Selection; parts: Part[] } {
  const { own, parts } = splitBands(whole);
  const transports: Selection[] = [];
  const passengers = without(own, isTransport, transports);
  // A squadron of tanks that can carry troops is not anybody's transport.
  if (parts.length === 0 && figuresOf(passengers).every(isHull)) return { own, parts };
  return {
    own: passengers,
    parts: [...parts, ...transports.map((selection): Part => ({ selection, as: 'transport' }))],
  };
}
