/**
 * The deliberate breaks since the latest release. Each key is the heading of an upgrade step in
 * CHANGELOG.md, and its patterns match the lines that release.test.ts gives for what that breaks.
 */
export const EXCUSES: Record<string, RegExp[]> = {
  "`data` changes with the state that holds its objects": [/^docs\/reference\.md:69: /],
  "A `Control` that is made by hand needs more members": [
    /search\(argument 2\)\.(question|hold) is new and required/,
  ],
  "`auto` shares its nodes in another way": [/^docs\/strategies\.md:86: /],
};
