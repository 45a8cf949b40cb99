import { useEffect, useRef, useState } from "preact/hooks";
import type { PluginSource } from "../../protocol.ts";
import { startJob } from "../jobs.ts";

const MOST_MEGABYTES = 5;

async function decode(plugin: PluginSource, file: File, signal: AbortSignal): Promise<string> {
  const refuse = (cause: string): Error => new Error(`${file.name}: ${cause}`);
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw refuse(`the page opens files of up to ${MOST_MEGABYTES} MB; the command takes more`);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw refuse("this is a folder, or a file that cannot be read");
  });
  return new Promise((resolve, reject) => {
    if (signal.aborted) return;
    const job = startJob(
      "decode",
      { plugin, bytes: new Uint8Array(buffer) },
      {
        onEnd(ending) {
          if ("response" in ending) resolve(ending.response);
          else if ("failure" in ending) reject(refuse(ending.failure.message));
        },
      },
    );
    signal.addEventListener("abort", job.cancel);
  });
}

/** Reads chosen files, and those dropped anywhere on the page, into text. */
export function useFiles(props: {
  plugin: PluginSource;
  most: number;
  onRead(texts: string[]): void;
  onError(message: string): void;
}): { dragging: boolean; open(files: File[]): void; cancel: (() => void) | undefined } {
  const [dragging, setDragging] = useState(false);
  const [opening, setOpening] = useState<AbortController | undefined>(undefined);
  useEffect(() => (): void => opening?.abort(), [opening]);
  const latest = useRef(props);
  latest.current = props;

  function open(files: File[]): void {
    const { plugin, most, onError } = latest.current;
    if (files.length === 0) return;
    if (files.length > most) {
      onError(`${plugin.name} reads ${most === 1 ? "one file" : `${most} files`} at a time`);
      return;
    }
    const controller = new AbortController();
    setOpening(controller);
    Promise.all(files.map((file) => decode(plugin, file, controller.signal)))
      .finally(() => setOpening(undefined))
      .then(
        (texts) => latest.current.plugin.name === plugin.name && latest.current.onRead(texts),
        (error: Error) => onError(error.message),
      );
  }

  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") open([...event.dataTransfer.files]);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return (): void => listening.abort();
  }, []);

  return { dragging, open, cancel: opening && ((): void => setOpening(undefined)) };
}
