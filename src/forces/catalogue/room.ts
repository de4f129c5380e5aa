import { flatten, type Menu, type Offer } from './offers.ts';
import { holdsModels } from './option.ts';
import { modelsIn } from './tree.ts';

/** Which options make way for which, so that one tap keeps a unit within its limits. */

export function entriesIn(offers: Offer[]): Offer[] {
  return flatten(offers).filter(({ option, hidden }) => option.kind !== 'group' && !hidden);
}

/** The groups that an offer is in, innermost first. */
export function groupsAround(menu: Menu, offer: Offer): Offer[] {
  const around: Offer[] = [];
  for (const group of offer.groups) {
    const found = (around[0]?.members ?? menu.offers).find(({ option }) => option === group);
    if (found) around.unshift(found);
  }
  return around;
}

export function defaultOf(group: Offer): Offer | undefined {
  const { defaultId = '' } = group.option;
  return entriesIn(group.members).find(({ option }) => option.ids.includes(defaultId));
}

/** The ordinary trooper: the model of which there can be most. */
export function rankAndFile(offers: Offer[]): Offer | undefined {
  const models = entriesIn(offers).filter(({ option, max }) => option.kind === 'model' && max > 1);
  return models.sort((a, b) => b.max - a.max)[0];
}

/** What a new pick in a full group replaces: the other choice, or an ordinary trooper. */
export function givesWay(group: Offer, offer: Offer): Offer | undefined {
  const rivals =
    group.max === 1
      ? flatten(group.members).filter(({ option }) => option.kind !== 'group')
      : [rankAndFile(group.members)];
  return rivals.find((rival) => rival && rival.option !== offer.option && rival.count > rival.min);
}

/** The ordinary trooper who takes the place of a model that leaves. */
export function standsIn(offers: Offer[], offer: Offer): Offer | undefined {
  const trooper = holdsModels(offer.option) ? rankAndFile(offers) : undefined;
  return trooper && trooper.option !== offer.option && trooper.count < trooper.max
    ? trooper
    : undefined;
}

export function canAdd(menu: Menu, offer: Offer): boolean {
  const hasRoom = (group: Offer): boolean => group.count < group.max || !!givesWay(group, offer);
  return offer.count < offer.max && groupsAround(menu, offer).every(hasRoom);
}

export function canRemove(menu: Menu, offer: Offer): boolean {
  if (offer.count <= offer.min) return false;
  if (offer.option.kind !== 'model' || offer.count > offer.max) return true;
  const spares = (offers: Offer[], count: number, min: number): boolean =>
    count > min || rankAndFile(offers)?.option !== offer.option;
  return (
    spares(menu.offers, modelsIn(menu.node), menu.size?.least ?? 0) &&
    groupsAround(menu, offer).every(({ members, count, min }) => spares(members, count, min))
  );
}
