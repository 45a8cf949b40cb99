import type { FileText } from "#engine";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PluginSource } from "../../protocol.ts";
import { startJob } from "../jobs.ts";

const MOST_MEGABYTES = 5;

async function decode(
  plugin: PluginSource,
  file: File,
  encoding: string | undefined,
  signal: AbortSignal,
): Promise<FileText> {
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
      { plugin, bytes: new Uint8Array(buffer), encoding },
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

/** Files that were not UTF-8, which may be opened again in another encoding. */
export interface Recoded {
  files: File[];
  texts: string[];
  notices: string[];
  encoding: string | undefined;
}

/** Reads chosen files, and those dropped anywhere on the page, into text. */
export function useFiles(props: {
  plugin: PluginSource;
  most: number;
  onRead(texts: string[]): void;
  onError(message: string): void;
}): {
  dragging: boolean;
  recoded: Recoded | undefined;
  open(files: File[], encoding?: string): void;
  cancel: (() => void) | undefined;
} {
  const [dragging, setDragging] = useState(false);
  const [opening, setOpening] = useState<AbortController | undefined>(undefined);
  useEffect(() => (): void => opening?.abort(), [opening]);
  const [recoded, setRecoded] = useState<Recoded | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;

  function open(files: File[], encoding?: string): void {
    const { plugin, most, onError } = latest.current;
    if (files.length === 0) return;
    if (files.length > most) {
      onError(`${plugin.name} reads ${most === 1 ? "one file" : `${most} files`} at a time`);
      return;
    }
    const controller = new AbortController();
    setOpening(controller);
    Promise.all(files.map((file) => decode(plugin, file, encoding, controller.signal)))
      .finally(() => setOpening(undefined))
      .then(
        (read) => {
          if (latest.current.plugin.name !== plugin.name) return;
          const texts = read.map(({ text }) => text);
          const notices = read.flatMap(({ notice }, at) =>
            notice ? `${files[at].name}: ${notice}` : [],
          );
          setRecoded(
            encoding || notices.length > 0 ? { files, texts, notices, encoding } : undefined,
          );
          latest.current.onRead(texts);
        },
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

  return { dragging, recoded, open, cancel: opening && ((): void => setOpening(undefined)) };
}
