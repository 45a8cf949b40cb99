/** An item's name. As with an object's keys, 7 and "7" are the same item. */
export type CoverItem = string | number;

/** A list of items, or an object that has one. Any other field is the caller's own; a `label` names it. */
export type CoverOption =
  | readonly CoverItem[]
  | {
      /** What the option takes for itself alone. At least one of them is primary. */
      readonly items: readonly CoverItem[];
      /** Secondary items that it shares with options that give them the same colour. */
      readonly colors?: Readonly<Record<CoverItem, string | number | boolean | undefined>>;
      /** Any finite number. Default: 0. */
      readonly cost?: number;
    };

export interface CoverMatrix<Option extends CoverOption = CoverOption, Answer = Option[]> {
  /** Each is in exactly one chosen option. */
  primary: Iterable<CoverItem>;
  /** Each is in at most one chosen option, or in several that give it the same colour. */
  secondary?: Iterable<CoverItem>;
  options: Iterable<Option>;
  /** What the caller gets. Default: the chosen options, in the order of `options`. */
  answer?(chosen: Option[]): Answer;
}

export interface CoverSettings {
  /** What to do with the sum of the chosen options' costs. */
  objective?: "minimize" | "maximize";
  /** Solves each remaining subproblem once. It pays where many choices leave the same rest. */
  memoize?: boolean;
}
