import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Choices, fromAddress } from "./address.ts";

const PAUSE_MS = 400;

/**
 * `typing` waits for a pause before anything runs. `replace` puts another view or input in the
 * place of the user's work, so it leaves an entry in the history to go back to.
 */
export type Choose = (change: Partial<Choices>, how?: "typing" | "replace") => void;

function stateOfEntry(): { draft: Choices; settled: Choices } {
  const choices = (history.state as Choices | null) ?? fromAddress(location.hash);
  return { draft: choices, settled: choices };
}

/** `draft` is what the form shows, and `settled` what is run. */
export function useChoices(): { draft: Choices; settled: Choices; choose: Choose } {
  const [state, setState] = useState(stateOfEntry);

  useLayoutEffect(() => {
    const follow = (): void => setState(stateOfEntry());
    addEventListener("popstate", follow);
    return (): void => removeEventListener("popstate", follow);
  }, []);

  useEffect(() => {
    if (state.draft === state.settled) return undefined;
    const timer = setTimeout(() => setState(({ draft }) => ({ draft, settled: draft })), PAUSE_MS);
    return (): void => clearTimeout(timer);
  }, [state]);

  const choose: Choose = (change, how) => {
    if (how === "replace") {
      // The entry lags behind what was typed a moment ago.
      history.replaceState({ ...(history.state as Choices), ...state.draft }, "");
      history.pushState(null, "");
    }
    setState((old) => {
      const draft = { ...old.draft, ...change };
      return { draft, settled: how === "typing" ? old.settled : draft };
    });
  };

  return { ...state, choose };
}
