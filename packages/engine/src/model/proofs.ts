// What a callback's text proves. Each test gives up at anything that it does not know, which costs only speed.
import type { AnyProblem } from "../contract/problem.ts";

const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|[\p{ID_Continue}$]+|=>|[=!]==?|\+\+|--|\.\.\.|(?:>>>?|<<|\*\*|&&|\|\||\?\?|[-+*/%&|^])=|[<>]=|\S/gu;
const NAME = /^[\p{ID_Continue}$]+$/u;
const ASSIGNS = /^(?:of|in|(?![=!<>]=)[^"']*=)$/;
const UNKNOWN = /^(?:arguments|eval|with|delete|native|`|\\)$/;
const KEYWORD = /^(?:if|for|while|switch|return|else|of|in|case|typeof|void|const|let|var)$/;

/** A function's tokens from its first parameter on. */
function tokensOf(callback: unknown): string[] | undefined {
  const text = Function.prototype.toString.call(callback);
  const tokens = text.match(TOKEN)!.filter((token) => !/^\/[/*]/.test(token));
  // A slash that follows no operand begins a regular expression.
  const isUnknown = (token: string, at: number): boolean =>
    UNKNOWN.test(token) || (token[0] === "/" && !endsOperand(tokens[at - 1]));
  if (tokens.some(isUnknown) || tokens[0] === "[") return undefined;
  return tokens[1] === "=>" ? tokens : tokens.slice(tokens.indexOf("(") + 1);
}

function endsOperand(token: string): boolean {
  return token === ")" || token === "]" || (NAME.test(token) && !KEYWORD.test(token));
}

/** Where the bracket opens that closes here. */
function opening(tokens: readonly string[], at: number): number {
  for (let depth = 0; at >= 0; at--) {
    if (")]}".includes(tokens[at])) depth++;
    else if ("([{".includes(tokens[at]) && --depth === 0) break;
  }
  return at;
}

/** Whether each use of a name, after the one that binds it, is followed by what `fits`. */
function isAlways(tokens: readonly string[], name: string, fits: (at: number) => boolean): boolean {
  const first = tokens.indexOf(name);
  return tokens.every(
    (token, at) => token !== name || at === first || tokens[at - 1] === "." || fits(at + 1),
  );
}

function usesOnlyFields(tokens: readonly string[], fields: readonly string[]): boolean {
  const [state] = tokens;
  if (!NAME.test(state)) return state === "{" || state === ")";
  const isField = (at: number): boolean =>
    tokens[at] === "." && fields.includes(tokens[at + 1]) && tokens[at + 2] !== "(";
  return isAlways(tokens, state, isField);
}

/** Whether no callback can hold the state, or add a field to it, so that a loop may keep it in registers. */
export function confinesState(problem: AnyProblem, fields: readonly string[]): boolean {
  const { initial, moves, apply, undo, isGoal, key, minimize, maximize } = problem;
  const made = tokensOf(initial)?.join(" ") ?? "";
  const isLiteral = /^[^=]*=> \( \{ .*\} \)$/.test(made) || / return \{ /.test(made);
  const callbacks = [moves, apply, undo, isGoal, key, ...Object.values(minimize ?? maximize ?? {})];
  return (
    isLiteral &&
    !/ return (?!\{ |false )/.test(made) &&
    callbacks.every(
      (callback) =>
        typeof callback !== "function" || usesOnlyFields(tokensOf(callback) ?? ["?"], fields),
    )
  );
}

/**
 * Whether `apply` calls nothing but `Math`, and writes only to variables, to the state's fields and
 * to the items of these packed arrays. Then it changes no object that would need restoring.
 */
export function changesOnlyFields(
  apply: unknown,
  fields: readonly string[],
  packed: readonly string[],
): boolean {
  const tokens = tokensOf(apply);
  if (!tokens || !usesOnlyFields(tokens, fields)) return false;
  const [state] = tokens;
  const pattern = state === "{" ? tokens.slice(1, tokens.indexOf("}")) : [];
  const isVariable = (at: number): boolean => NAME.test(tokens[at] ?? "") && tokens[at - 1] !== ".";
  const isField = (at: number): boolean =>
    tokens[at - 1] === "." && tokens[at - 2] === state && isVariable(at - 2);
  const isPacked = (at: number): boolean =>
    packed.includes(tokens[at]) &&
    (isField(at) ||
      (isVariable(at) &&
        pattern.includes(tokens[at]) &&
        pattern.every((token) => token === "," || NAME.test(token)) &&
        isAlways(tokens, tokens[at], (next) => tokens[next] === "[" || tokens[next] === ".")));
  const isTarget = (last: number): boolean => {
    if (tokens[last] !== "]" && tokens[last] !== "}") return isVariable(last) || isField(last);
    const before = opening(tokens, last) - 1;
    return /^(?:const|let|var)$/.test(tokens[before]) || (tokens[last] === "]" && isPacked(before));
  };
  const startsTarget = (first: number): boolean => {
    const last = tokens[first] === state ? first + 2 : first;
    return isTarget(last) && !/^[.[?]$/.test(tokens[last + 1]);
  };
  return tokens.every((token, at) => {
    const [before, after] = [tokens[at - 1] ?? "", tokens[at + 1] ?? ""];
    if (token === "(") {
      const isMath = tokens[at - 2] === "." && tokens[at - 3] === "Math" && isVariable(at - 3);
      return isMath || (tokens[at - 2] !== "." && !endsOperand(before) && !/^[.}]$/.test(before));
    }
    if (token !== "++" && token !== "--")
      return token !== "new" && (!ASSIGNS.test(token) || isTarget(at - 1));
    const mayBePostfix = endsOperand(before) || tokens[at - 2] === ".";
    const mayBePrefix = NAME.test(after) || after === "(" || after === "[";
    return (!mayBePostfix || isTarget(at - 1)) && (!mayBePrefix || startsTarget(at + 1));
  });
}
