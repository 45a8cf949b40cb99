import type { VNode } from "preact";
import type { Description } from "../../protocol.ts";
import type { Choices } from "../address.ts";
import { valuesOf } from "../setup.ts";
import { flagLabel } from "../shared/format.ts";
import type { Choose } from "../use-choices.ts";

/** Each flag of the earlier input, kept or not, with a box that decides it the other way. */
export function CarryNotice(props: {
  description: Description;
  draft: Choices;
  choose: Choose;
}): VNode | null {
  const { flags = {}, origin: { earlier = {} } = {} } = props.draft;
  const boxes = Object.entries(props.description.flags).flatMap(([name, { type }]) =>
    [...new Set(valuesOf(earlier, name))].map((value) => {
      const now = valuesOf(flags, name);
      const isKept = now.includes(value);
      const toggled = isKept ? now.filter((each) => each !== value) : [...now, value];
      return (
        <label key={name + value} class="check">
          <input
            type="checkbox"
            checked={isKept}
            onChange={() => props.choose({ flags: { ...flags, [name]: toggled } })}
          />
          {flagLabel(name)} {type !== "boolean" && value}
        </label>
      );
    }),
  );
  if (boxes.length === 0) return null;
  return (
    <section class="notice carried" aria-label="From the earlier input">
      <h3>From the earlier input, only what is ticked still applies</h3>
      {boxes}
    </section>
  );
}
