import { refuse } from '../../kernel/refusal.ts';
import type { Book } from './book.ts';
import type { BookLimits } from './book-limits.ts';
import { allPicks, BUILD_LIMITS, BUILD_VERSION, type Build } from './build.ts';
import { settle } from './modifiers.ts';
import { flatten, type Menu, menuOf, type Offer } from './offers.ts';
import type { Placed } from './option.ts';
import { defaultOf, entriesIn, groupsAround, rankAndFile } from './room.ts';
import { costOf, lineage, modelsIn, type Node, nodeOf, pickOf, type Tree, treeOf } from './tree.ts';

/** Stops a book whose compulsory options have compulsory options without end. */
const MAX_STEPS = 2000;

type Wish = (menu: Menu) => Offer | undefined;

function fits(menu: Menu, offer: Offer): boolean {
  return [offer, ...groupsAround(menu, offer)].every(({ count, max }) => count < max);
}

const compulsory: Wish = (menu) =>
  entriesIn(menu.offers).find(({ count, bookMin }) => count < bookMin);

/** A default above the entry's own maximum is a slip in the book, so it is passed over. */
const suggested: Wish = (menu) =>
  entriesIn(menu.offers).find((offer) => {
    const { defaultAmount = 0 } = offer.option;
    return offer.count < defaultAmount && defaultAmount <= offer.max && fits(menu, offer);
  });

/** A group short of its minimum takes its default, or a trooper, or else its cheapest option. */
const makeweight: Wish = (menu) =>
  flatten(menu.offers)
    .flatMap((group) => {
      const named = defaultOf(group);
      if (group.count >= group.bookMin)
        return group.count === 0 && named?.cost === 0 ? [named] : [];
      const cheapest = entriesIn(group.members).sort((a, b) => a.cost - b.cost);
      return [named, rankAndFile(group.members), ...cheapest];
    })
    .find((offer) => offer && fits(menu, offer));

const recruit: Wish = (menu) => {
  const short = menu.size && modelsIn(menu.node) < menu.size.start;
  const trooper = short ? rankAndFile(menu.offers) : undefined;
  return trooper && fits(menu, trooper) ? trooper : undefined;
};

/** A build being edited. Every new pick comes with its defaults. */
export class Draft {
  readonly tree: Tree;
  private readonly limits: BookLimits;
  private steps = 0;

  constructor(book: Book, build: Build, limits: BookLimits) {
    this.tree = settle(treeOf(book, build));
    this.limits = limits;
  }

  menu(node: Node): Menu {
    return menuOf(this.tree, node, this.limits);
  }

  /** Adds one more, like the last of its kind. Units never stack, as each is armed on its own. */
  add(parent: Node, placed: Placed): Node {
    if (++this.steps > MAX_STEPS || lineage(parent).length > BUILD_LIMITS.depth) {
      refuse('too-big', `${placed.option.name} comes with more options than a list can hold.`);
    }
    const stacks = parent.parent && placed.option.kind !== 'unit';
    const like = stacks && parent.children.findLast(({ option }) => option === placed.option);
    const node = like || nodeOf(placed, parent, this.tree.nextId++, 0);
    if (!like) parent.children.push(node);
    node.count += 1;
    settle(this.tree);
    if (!like) this.equip(node);
    return node;
  }

  takeOne(node: Node | undefined): void {
    if (!node?.parent) return;
    node.count -= 1;
    node.parent.children = node.parent.children.filter(({ count }) => count > 0);
    settle(this.tree);
  }

  finish(): Build {
    const { book, root, nextId } = this.tree;
    const units = pickOf(root).picks;
    if (units.length > BUILD_LIMITS.units || allPicks(units).length > BUILD_LIMITS.picks) {
      const { units: mostUnits, picks } = BUILD_LIMITS;
      refuse('too-big', `A list can hold at most ${mostUnits} units and ${picks} picks.`);
    }
    return { version: BUILD_VERSION, catalogueId: book.id, nextId, units };
  }

  private equip(node: Node): void {
    for (;;) {
      const menu = this.menu(node);
      const next = compulsory(menu) ?? suggested(menu) ?? makeweight(menu) ?? recruit(menu);
      if (!next) break;
      this.add(node, next);
    }
    this.trim(node);
  }

  /** Down to a house rule's starting size. Models that the unit's price includes are kept. */
  private trim(node: Node): void {
    const { size, offers } = this.menu(node);
    const troopers = rankAndFile(offers)?.picks[0];
    if (!size || !troopers || costOf(troopers, this.tree.book.pointsType) === 0) return;
    while (modelsIn(node) > size.start && troopers.count > 1) this.takeOne(troopers);
  }
}
