import type { DataFile, Entry, Info, Modifier } from './data-file.ts';
import { mergeTags, type Option, plainOption, type Tag } from './option.ts';

/** Links can multiply a small file into a vast one. */
const MAX_DEPTH = 100;
const MAX_BREADTH = 2000;

const FIELDS = ['name', 'hidden', 'category', 'description', 'page'];

/** One shared group may be linked twice by the same parent, so its members' keys name the link. */
function rekeyed(option: Option, link: string): Option {
  const options =
    option.kind === 'group' ? option.options.map((each) => rekeyed(each, link)) : option.options;
  return { ...option, key: `${link}/${option.key}`, options };
}

/** A link adds to its target, except that its costs, default and primary category replace. */
function throughLink(link: Option, target: Option): Option {
  const { options } = target.kind === 'group' ? rekeyed(target, link.id) : target;
  return {
    ...target,
    key: link.key,
    ids: [...target.ids, link.id],
    hidden: link.hidden || target.hidden,
    collective: link.collective ?? target.collective,
    defaultId: link.defaultId ?? target.defaultId,
    defaultAmount: link.defaultAmount ?? target.defaultAmount,
    costs: new Map([...target.costs, ...link.costs]),
    constraints: [...target.constraints, ...link.constraints],
    modifiers: [...target.modifiers, ...link.modifiers],
    categories: mergeTags(target.categories, link.categories),
    infos: [...target.infos, ...link.infos],
    options: [...options, ...link.options],
  };
}

function breadthOf(options: Option[]): number {
  return options.reduce(
    (sum, option) => sum + 1 + (option.kind === 'group' ? breadthOf(option.options) : 0),
    0,
  );
}

function infoBreadthOf(infos: Info[] = []): number {
  return infos.reduce((sum, info) => sum + 1 + infoBreadthOf(info.infos), 0);
}

/** Follows the links of a set of files. A link that fails is left out, and noted. */
export class Linker {
  readonly problems = new Set<string>();
  readonly unapplied = new Set<string>();
  readonly categoryNames = new Map<string, string>();
  private readonly entries = new Map<string, Entry>();
  private readonly infos = new Map<string, Info>();
  /** Everything that a modifier could change. */
  private readonly fields = new Set(FIELDS);
  private readonly linked = new Map<Entry, Option | undefined>();
  private readonly linkedInfos = new Map<Info, Info | undefined>();
  private readonly trail: (Entry | Info)[] = [];

  /** Where an id occurs twice, the later file has it. */
  constructor(files: DataFile[]) {
    for (const file of files) {
      for (const { id, name } of file.categories) this.categoryNames.set(id, name);
      for (const { id } of file.costTypes) this.fields.add(id);
      for (const entry of [...file.entries, ...file.sharedEntries]) this.indexEntry(entry);
      for (const info of file.sharedInfos) this.indexInfo(info);
    }
  }

  options(entries: Entry[] = []): Option[] {
    return entries.flatMap(
      (entry) => this.once(this.linked, entry, () => this.option(entry)) ?? [],
    );
  }

  private indexEntry(entry: Entry): void {
    this.entries.set(entry.id, entry);
    for (const { id } of entry.constraints ?? []) this.fields.add(id);
    for (const info of entry.infos ?? []) this.indexInfo(info);
    for (const child of entry.entries ?? []) this.indexEntry(child);
  }

  private indexInfo(info: Info): void {
    this.infos.set(info.id, info);
    for (const { id } of info.characteristics ?? []) this.fields.add(id);
    for (const child of info.infos ?? []) this.indexInfo(child);
  }

  private once<From extends Entry | Info, To>(
    done: Map<From, To | undefined>,
    from: From,
    link: () => To | undefined,
  ): To | undefined {
    if (done.has(from)) return done.get(from);
    if (this.trail.includes(from)) {
      const names = new Set(this.trail.slice(this.trail.indexOf(from)).map(({ name }) => name));
      return this.fail(`A loop of links was cut: ${[...names, from.name].join(' → ')}.`);
    }
    if (this.trail.length >= MAX_DEPTH) return this.fail(`${from.name} is nested too deeply.`);
    this.trail.push(from);
    this.checkFields(from.modifiers);
    done.set(from, link());
    this.trail.pop();
    return done.get(from);
  }

  private fail(problem: string): undefined {
    this.problems.add(problem);
  }

  private broken(link: Entry | Info | Tag): undefined {
    const owner = this.trail.findLast((step) => step !== link && step.kind !== 'group');
    const where = owner ? ` in ${owner.name}` : '';
    return this.fail(`The link to ${link.name}${where} is broken: nothing has its id.`);
  }

  private checkFields(modifiers: Modifier[] = []): void {
    for (const modifier of modifiers) {
      if (modifier.type === 'group') this.checkFields(modifier.modifiers);
      else if (!this.fields.has(modifier.field)) {
        this.unapplied.add(`Modifiers of "${modifier.field}", as in ${this.trail.at(-1)?.name}`);
      }
    }
  }

  private option(entry: Entry): Option | undefined {
    const own = plainOption(entry.id, entry.name, {
      kind: entry.kind === 'link' ? 'upgrade' : entry.kind,
      hidden: entry.hidden ?? false,
      collective: entry.collective,
      defaultId: entry.defaultId,
      defaultAmount: entry.defaultAmount,
      costs: new Map(entry.costs?.map(({ type, value }) => [type, value])),
      constraints: entry.constraints ?? [],
      modifiers: entry.modifiers ?? [],
      categories: this.tags(entry.categories),
      infos: this.linkInfos(entry.infos),
      options: this.options(entry.entries),
    });
    if (breadthOf(own.options) > MAX_BREADTH) return this.fail(`${own.name} has too many options.`);
    if (entry.kind !== 'link') return own;
    const found = this.entries.get(entry.target ?? '');
    if (!found) return this.broken(entry);
    const [target] = this.options([found]);
    return target && throughLink(own, target);
  }

  private tags(links: Tag[] = []): Tag[] {
    return links.flatMap((link) => {
      const name = this.categoryNames.get(link.id);
      return name ? { ...link, name } : (this.broken(link) ?? []);
    });
  }

  private linkInfos(infos: Info[] = []): Info[] {
    return infos.flatMap((info) => this.once(this.linkedInfos, info, () => this.info(info)) ?? []);
  }

  private info(info: Info): Info | undefined {
    if (info.kind !== 'link') {
      const infos = this.linkInfos(info.infos);
      if (infoBreadthOf(infos) > MAX_BREADTH) return this.fail(`${info.name} has too many rules.`);
      return { ...info, infos };
    }
    const found = this.infos.get(info.target ?? '');
    if (!found) return this.broken(info);
    const [target] = this.linkInfos([found]);
    const modifiers = [...(target?.modifiers ?? []), ...(info.modifiers ?? [])];
    return target && { ...target, hidden: info.hidden ?? target.hidden, modifiers };
  }
}
