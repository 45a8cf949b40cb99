export const EXIT = { answered: 0, fault: 1, badInput: 2, stopped: 3 } as const;

/** Ends a command once `--help` has been answered. */
export class HelpShown extends Error {}
