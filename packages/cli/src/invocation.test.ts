import { expect, test } from "vitest";
import { invocation } from "./invocation.ts";

test.each([
  [{}, "backtrail"],
  [{ npm_lifecycle_event: "npx" }, "npx backtrail"],
  [{ npm_lifecycle_event: "start", npm_package_name: "backtrail" }, "npm start --"],
  [{ npm_lifecycle_event: "start", npm_package_name: "shop" }, "backtrail"],
])("under %j the command is %s", (env, command) => expect(invocation(env)).toBe(command));
