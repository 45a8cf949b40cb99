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
