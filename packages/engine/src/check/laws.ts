import type { Law } from "./contract.ts";

interface Wording {
  title: string;
  /** What one test of the law is. */
  unit: string;
  /** Why there may have been nothing to test. */
  lack?: string;
  advice: string;
}

/** In the order of the report. */
export const LAWS: Record<Law, Wording> = {
  callbacks: {
    title: "callbacks run, and return what they should",
    unit: "state",
    advice:
      "No callback may throw. apply changes the state in place and returns nothing, or false; next returns a new state, or false. Costs and bounds are numbers.",
  },
  deterministic: {
    title: "callbacks are deterministic",
    unit: "state",
    advice:
      "Use no clock and no Math.random, and keep whatever changes in the state, not in outer variables.",
  },
  "read-only": {
    title: "only apply and undo change the state",
    unit: "state",
    advice:
      "Work on a copy: toSorted for sort, at(-1) for pop, a local variable for a field. next changes neither its state nor its move.",
  },
  data: {
    title: "data changes only through the state or the move",
    unit: "move",
    advice:
      "Only what the state or the move leads to before apply is restored by every strategy, so put there whatever apply changes. prepare copies what it wants to sort or change.",
  },
  fields: {
    title: "the state keeps its fields, and all can be restored",
    unit: "move",
    advice:
      "Give every field a value in initial. Change a typed array that initial makes in place. Keep objects that hide their contents, as #private fields do, out of the state and the moves, or freeze them if they never change.",
  },
  moves: {
    title: "a move stays as it was offered",
    unit: "move",
    advice: "The engine keeps each move, so offer a new object each time, or a number.",
  },
  undo: {
    title: "undo restores the state, and a dead end leaves it untouched",
    unit: "move",
    advice:
      "undo reverses every change of apply, and apply tests for a dead end before it changes anything. Or remove undo, and the engine restores the state itself.",
  },
  bound: {
    title: "the bound is optimistic",
    unit: "state",
    lack: "no way to a goal was found",
    advice:
      "A bound is never above the truth under minimize, nor below it under maximize. Take it from an easier problem, with a rule dropped. A remainingBound leaves out the cost so far; a scoreBound is for the whole score.",
  },
  key: {
    title: "states with equal keys have the same future",
    unit: "pair",
    lack: "no two states with equal keys were seen to their end; try another example",
    advice:
      "Add to key every field that moves, apply, isGoal or the objective depend on. Look at what the two states differ in. An object that only moves lead to is in no declared key: hold it in a field, or leave out key.",
  },
  dominance: {
    title: "a dominated state is never needed",
    unit: "pair",
    lack: "no state was seen to dominate another; try a larger example",
    advice:
      'Check that "less" and "more" name the better direction, and that being better there can never hurt later. If it can, move the field to key.',
  },
  allows: {
    title: "allows says yes to just the moves that are offered",
    unit: "move",
    advice:
      "allows makes every test that moves makes, for any move that is offered in some state. Have moves call allows, or remove allows, which only makes anneal faster.",
  },
  cycles: {
    title: "no cycle is undeclared",
    unit: "state",
    lack: "no walk came to an end",
    advice:
      "Declare cyclic: true, or keep in the state and its key something that every move advances.",
  },
  engine: {
    title: "apply does under the engine what it does in plain JavaScript",
    unit: "move",
    advice:
      "A module variable or a closure is not restored, and strategies that hold many states do not call undo. Keep whatever apply changes where the state or the move leads to it.",
  },
  verify: {
    title: "verify accepts every answer, and recomputes its cost",
    unit: "answer",
    lack: "no solution was found",
    advice:
      "Work this answer out by hand: either the model allows or prices it wrongly, or verify does. With an objective, verify returns the cost.",
  },
  agreement: {
    title: "all strategies and methods agree",
    unit: "run",
    lack: "no two of them finished",
    advice:
      "A method answers the same question as the problem: it counts the same things, says optimal only with a proof, and refuses in supports what it cannot do. If strategies differ, check a smaller input, which can be explored in full.",
  },
  examples: {
    title: "the examples can be read and shown, and give what they state",
    unit: "example",
    lack: "none was answered within the budget",
    advice: "Run the example with the command, and mend it or the plugin.",
  },
  duplicates: {
    title: "no answer is reached by two orders of moves",
    unit: "solution",
    lack: "no solution was found",
    advice:
      "count, all and sample take each sequence of moves as a solution. Fix an order, as by offering only items after the last one taken. If the order is part of the answer, nothing is wrong.",
  },
};
