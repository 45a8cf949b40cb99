interface Subcommand {
  /** What follows the name, for `--help`. */
  usage: string;
  summary: string;
  load(): Promise<{ default(args: string[]): number | Promise<number> }>;
}

/** Every subcommand but the questions. Each is loaded only when it is called. */
export const commands: Record<string, Subcommand> = {
  list: {
    usage: "",
    summary: "list the built-in plugins",
    load: () => import("./list.ts"),
  },
};
