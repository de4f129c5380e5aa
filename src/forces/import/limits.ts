export interface SizeLimits {
  /** Bytes of the file as it is handed over. */
  file: number;
  /** Bytes that a zip may inflate to. */
  inflated: number;
}

const MEGABYTE = 1_000_000;

/** A 2,000-point roster is about a quarter of a megabyte. */
export const LIST_LIMITS: SizeLimits = { file: 5 * MEGABYTE, inflated: 5 * MEGABYTE };

/** Characters in a text export or a YAML list. */
export const MAX_TEXT_LENGTH = 500_000;

/** Levels of XML elements or JSON values. Real files reach about 25. */
export const MAX_DEPTH = 100;

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}

/** Selections in one roster. A 2,000-point army has a few hundred. */
export const MAX_SELECTIONS = 10_000;

/** Selections that are models, in one roster. Ten identical models are often one. */
export const MAX_MODEL_ENTRIES = 2000;

/** Levels of selections inside a unit. Real rosters reach about six. */
export const MAX_SELECTION_DEPTH = 15;

/** Units in one list, as its schema has it. */
export const MAX_UNITS = 500;
