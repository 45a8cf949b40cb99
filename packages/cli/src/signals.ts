/** Besides Ctrl-C: the signals that ask a process to end, and that it can safely catch. */
export const ENDING_SIGNALS = [
  "SIGTERM",
  "SIGHUP",
  "SIGQUIT",
  "SIGUSR2",
  "SIGALRM",
  "SIGVTALRM",
  "SIGXCPU",
  "SIGPWR",
  "SIGBREAK",
] as const;
