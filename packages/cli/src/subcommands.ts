/** Every subcommand but the questions. `usage` is what follows its name. */
export const commands = {
  compare: {
    usage: "<plugin> [inputs…]",
    summary: "time strategies and methods, and cross-check their answers",
  },
  check: {
    usage: "<plugin> [inputs…]",
    summary: "test a plugin's bounds, keys, undo and answers",
  },
  new: {
    usage: "NAME",
    summary: "write NAME.ts, a small plugin to start from",
  },
  list: {
    usage: "",
    summary: "list the built-in plugins",
  },
  play: {
    usage: "[plugin | ./file.ts]",
    summary: "serve the playground, a page where you watch the search",
  },
  worker: {
    usage: "--redis URL [./file.ts…]",
    summary: "search for the runs that are started with --redis",
  },
};
