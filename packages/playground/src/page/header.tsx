import type { VNode } from "preact";
import { type Choices, toAddress, VIEWS } from "./address.ts";
import { capitalise } from "./shared/format.ts";
import type { Choose } from "./use-choices.ts";

export function Header({ choices, choose }: { choices: Choices; choose: Choose }): VNode {
  return (
    <header class="masthead">
      <h1>
        <img src="icon.svg" alt="" width={22} height={22} />
        Backtrail
      </h1>
      <nav aria-label="Views">
        {VIEWS.map((view) => (
          <a
            key={view}
            href={toAddress({ ...choices, view })}
            aria-current={view === choices.view ? "page" : undefined}
            onClick={(event) => {
              if (event.ctrlKey || event.metaKey || event.shiftKey) return;
              event.preventDefault();
              if (view !== choices.view) choose({ view }, "replace");
            }}
          >
            {capitalise(view)}
          </a>
        ))}
      </nav>
    </header>
  );
}
