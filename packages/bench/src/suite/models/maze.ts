import { defineProblem } from "backtrail";
import { HEADINGS, TURN_COST, type Maze } from "../../baselines/maze.ts";

export const mazeOfObjects = defineProblem({
  initial: (maze: Maze) => ({ place: { x: 1, y: maze.length - 2 }, heading: 0 }),
  moves({ place, heading }, offer: (move: "go" | "left" | "right") => void, maze) {
    if (maze[place.y + HEADINGS[heading][1]][place.x + HEADINGS[heading][0]] !== "#") offer("go");
    offer("left");
    offer("right");
  },
  apply(state, move) {
    if (move === "go") {
      state.place.x += HEADINGS[state.heading][0];
      state.place.y += HEADINGS[state.heading][1];
    } else state.heading = (state.heading + (move === "left" ? 3 : 1)) % 4;
  },
  isGoal: ({ place }, maze) => place.x === maze.length - 2 && place.y === 1,
  minimize: { cost: (_, move) => (move === "go" ? 1 : TURN_COST) },
  cyclic: true,
});

export const flatMaze = defineProblem({
  initial: (maze: Maze) => ({ x: 1, y: maze.length - 2, heading: 0 }),
  moves({ x, y, heading }, offer, maze) {
    if (maze[y + HEADINGS[heading][1]][x + HEADINGS[heading][0]] !== "#") offer(0);
    offer(1);
    offer(3);
  },
  apply(state, turn) {
    if (turn === 0) {
      state.x += HEADINGS[state.heading][0];
      state.y += HEADINGS[state.heading][1];
    } else state.heading = (state.heading + turn) % 4;
  },
  isGoal: ({ x, y }, maze) => x === maze.length - 2 && y === 1,
  minimize: { cost: (_, turn) => (turn === 0 ? 1 : TURN_COST) },
  cyclic: true,
});
