import type { ComponentChildren, VNode } from "preact";
import type { Failure } from "../../protocol.ts";

export function Notice({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="notice" role="note">
      {children}
    </p>
  );
}

export function Fault({ failure }: { failure: Failure }): VNode {
  return (
    <p class={`fault ${failure.blame}`} role="alert">
      {failure.message}
    </p>
  );
}
