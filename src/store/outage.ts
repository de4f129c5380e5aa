const EXPLANATIONS = {
  'disk-full':
    "The club's disk is full or cannot be written to, so that was not saved. Tell the club's owner. It will work again as soon as there is room.",
  'no-database':
    "The club's database cannot be reached. Nothing that was confirmed is lost. Try again in a moment, and tell the club's owner if it lasts.",
};

/** The store cannot do its job for now, through no fault of the request's or of ours. */
export class Outage extends Error {
  override readonly name = 'Outage';
  readonly code: keyof typeof EXPLANATIONS;

  constructor(code: Outage['code'], cause: unknown) {
    super(EXPLANATIONS[code], { cause });
    this.code = code;
  }
}
