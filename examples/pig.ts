// The dice game Pig. Roll as often as you dare, and hold to bank the sum; a 1 loses it, and the turn.
// Two 1s in a row bring a position back, so the game is cyclic.
// Run it with: npx jiti examples/pig.ts [GOAL]
import { bestMove, defineGame } from "backtrail/games";

type Move = "roll" | "hold" | number;

const pig = defineGame({
  initial: (_goal: number) => ({ mine: 0, theirs: 0, sum: 0, turn: 0, isRolling: false }),
  player: ({ isRolling, turn }) => (isRolling ? "chance" : turn),
  moves({ isRolling, sum }, offer: (move: Move) => void) {
    if (isRolling) return [1, 2, 3, 4, 5, 6].forEach((face) => offer(face));
    offer("roll");
    if (sum > 0) offer("hold");
  },
  apply(state, move) {
    state.isRolling = move === "roll";
    if (move === "roll") return;
    if (move !== "hold" && move > 1) return void (state.sum += move);
    [state.mine, state.theirs] = [state.theirs, state.mine + (move === "hold" ? state.sum : 0)];
    state.sum = 0;
    state.turn = 1 - state.turn;
  },
  // 1 or 0, so that a value is the chance that the first player wins.
  outcome: ({ mine, sum, turn }, goal) => (mine + sum >= goal ? 1 - turn : undefined),
  cyclic: true,
});

const goal = Number(process.argv[2] ?? 30);
const { status, value } = bestMove(pig, goal);
console.log(`To ${goal}, the first player wins ${(100 * value).toFixed(2)}% of games (${status}).`);

const after = [6, 6, 6, 6].flatMap((face): Move[] => ["roll", face]);
if (goal > 24) console.log(`After four sixes: ${bestMove(pig, goal, { after }).move}.`);
