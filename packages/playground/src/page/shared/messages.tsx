import type { ComponentChildren, VNode } from "preact";
import type { Failure } from "../../protocol.ts";
import { Message } from "./message.tsx";

export function Notice({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="notice" role="note">
      {children}
    </p>
  );
}

/** What the plugin's reader passed over or assumed. */
export function ReadingNotices({ notices }: { notices: string[] }): VNode {
  return (
    <section class="notice reading" aria-label="How the input was read">
      <h3>How the input was read</h3>
      <ul>
        {notices.map((notice, index) => (
          <li key={index}>
            <Message text={notice} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Fault({ failure }: { failure: Failure }): VNode {
  return (
    <p class={`fault ${failure.blame}`} role="alert">
      <Message text={failure.message} />
    </p>
  );
}
