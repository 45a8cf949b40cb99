interface Subcommand {
  /** What follows the name, for `--help`. */
  usage: string;
  summary: string;
  load(): Promise<{ default(args: string[]): number | Promise<number> }>;
}

/** Every subcommand but the questions. Each is loaded only when it is called. */
export const commands: Record<string, Subcommand> = {
  compare: {
    usage: "<plugin> [inputs…]",
    summary: "time strategies and methods, and cross-check their answers",
    load: () => import("./compare.ts"),
  },
  check: {
    usage: "<plugin> [inputs…]",
    summary: "test a plugin's bounds, keys, undo and answers",
    load: () => import("./check.ts"),
  },
  new: {
    usage: "NAME",
    summary: "write NAME.ts, a small plugin to start from",
    load: () => import("./new.ts"),
  },
  list: {
    usage: "",
    summary: "list the built-in plugins",
    load: () => import("./list.ts"),
  },
  play: {
    usage: "[plugin | ./file.ts]",
    summary: "serve the playground, a page where you watch the search",
    load: () => import("./play.ts"),
  },
  worker: {
    usage: "--redis URL [./file.ts…]",
    summary: "search for the runs that are started with --redis",
    load: () => import("./worker.ts"),
  },
};
