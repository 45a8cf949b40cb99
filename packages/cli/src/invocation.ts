/** What the user types to start the command, which is not always on the PATH. */
export function invocation({ npm_lifecycle_event, npm_package_name } = process.env): string {
  if (npm_lifecycle_event === "npx") return "npx backtrail";
  const isClone = npm_lifecycle_event === "start" && npm_package_name === "backtrail";
  return isClone ? "npm start --" : "backtrail";
}
