import { type Formula, formulaOf } from "../core/formula.ts";
import { constant, FALSE, type Literal, not, TRUE } from "../core/literal.ts";
import { Condition, type Encoding, formulasOf } from "./expression.ts";

/** A rule this deep gets its literal at once, so that no chain of rules overflows the stack. */
const MOST_DEPTH = 64;

export function literalRule(
  encoding: Encoding,
  literal: Literal,
  formula = formulaFor(literal),
): Condition {
  const rule = new Condition(encoding, formula, KNOWN);
  rule.literal = literal;
  return rule;
}

function formulaFor({ view, bound }: Literal): Formula {
  if (view < 2) return formulaOf(constant(Number(bound <= 0)));
  return {
    kind: "atMost",
    parts: [formulaOf(constant(bound)), formulaOf({ view, offset: 0 })],
    most: 0,
  };
}

/** A new variable. */
export function booleanRule(encoding: Encoding): Condition {
  const literal = encoding.network.boolean();
  return literalRule(encoding, literal, formulaOf({ view: literal.view, offset: 0 }));
}

/** For a rule that is never posted, since it has a literal or negates another. */
const KNOWN = { post(): void {} };

export function negation(rule: Condition): Condition {
  return rule.negated ?? oppositeOf(rule, { kind: "not", parts: [rule.formula] });
}

function oppositeOf(rule: Condition, formula: Formula): Condition {
  const opposite = new Condition(rule.encoding, formula, KNOWN);
  opposite.negated = rule;
  opposite.depth = rule.depth;
  return opposite;
}

function knownLiteral(rule: Condition): Literal | undefined {
  if (!rule.negated) return (rule.literal ??= rule.meaning.direct?.());
  const literal = knownLiteral(rule.negated);
  return literal && not(literal);
}

/** A literal that is true just where the rule holds, so that it adds nothing to a count. */
export function literalOf(rule: Condition): Literal {
  return knownLiteral(rule) ?? define(rule, rule.encoding.network.boolean());
}

/** Makes a literal the rule's own, which has none yet. */
function define(rule: Condition, literal: Literal): Literal {
  if (rule.negated) return not(define(rule.negated, not(literal)));
  const { network } = rule.encoding;
  if (!network.isFalse(literal)) rule.meaning.post(true, literal);
  if (!network.isTrue(literal)) rule.meaning.post(false, not(literal));
  rule.depth = 0;
  return (rule.literal = literal);
}

/** Wherever the guard is true, the rule holds, or else does not. */
export function enforce(rule: Condition, holds: boolean, guard: Literal): void {
  const { network } = rule.encoding;
  if (rule.negated) return enforce(rule.negated, !holds, guard);
  if (network.isFalse(guard)) return;
  const literal = knownLiteral(rule);
  if (literal) return network.clause([not(guard), holds ? literal : not(literal)]);
  rule.meaning.post(holds, guard);
  if (network.isTrue(guard)) rule.literal = holds ? TRUE : FALSE;
}

/** As `enforce`, for a rule that is part of what the model states and not of how it is encoded. */
export function requireRule(rule: Condition, guard = TRUE): void {
  rule.encoding.required.push({ rule: rule.formula, guard });
  enforce(rule, true, guard);
}

export function disjunction(encoding: Encoding, options: readonly Condition[]): Condition {
  const { network } = encoding;
  const rule = new Condition(
    encoding,
    { kind: "or", parts: formulasOf(options) },
    {
      post(holds, guard) {
        if (!holds) return options.forEach((option) => enforce(option, false, guard));
        const all = flattened(options);
        const open = all.filter((option) => !knownLiteral(option));
        const known = all.flatMap((option) => knownLiteral(option) ?? []);
        const others = [not(guard), ...known].filter((literal) => !network.isFalse(literal));
        // "If this, then that" needs no literal for the second part.
        if (open.length === 1 && others.length <= 1)
          enforce(open[0], true, not(others[0] ?? FALSE));
        else network.clause([not(guard), ...all.map(literalOf)]);
      },
    },
  );
  rule.options = options;
  return nested(rule, options);
}

function flattened(options: readonly Condition[]): Condition[] {
  const all = new Set(options);
  const isOpened = (option: Condition): boolean => option.options !== undefined && !option.literal;
  for (const option of all)
    if (isOpened(option)) for (const inner of option.options!) all.add(inner);
  return [...all].filter((option) => !isOpened(option));
}

export function conjunction(encoding: Encoding, rules: readonly Condition[]): Condition {
  const formula: Formula = { kind: "and", parts: formulasOf(rules) };
  return oppositeOf(disjunction(encoding, rules.map(negation)), formula);
}

export function equivalence(one: Condition, other: Condition): Condition {
  const { network } = one.encoding;
  const formula: Formula = { kind: "equal", parts: [one.formula, other.formula] };
  const rule = new Condition(one.encoding, formula, {
    post(holds, guard) {
      const [first, second] = knownLiteral(other) ? [other, one] : [one, other];
      const wanted = holds ? literalOf(first) : not(literalOf(first));
      if (network.isTrue(guard) && !knownLiteral(second)) return void define(second, wanted);
      network.clause([not(guard), not(wanted), literalOf(second)]);
      network.clause([not(guard), wanted, not(literalOf(second))]);
    },
  });
  return nested(rule, [one, other]);
}

function nested(rule: Condition, parts: readonly Condition[]): Condition {
  rule.depth = 1 + parts.reduce((most, { depth }) => Math.max(most, depth), 0);
  if (rule.depth > MOST_DEPTH) literalOf(rule);
  return rule;
}
