import type { VNode } from "preact";
import { fieldId, Message } from "../shared/message.tsx";
import { Notice } from "../shared/messages.tsx";
import { Select } from "./fields.tsx";
import type { Recoded } from "./use-files.ts";

const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  macintosh: "Mac Roman",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
};

export function EncodingField(props: {
  recoded: Recoded;
  onChange(encoding: string | undefined): void;
}): VNode {
  const { notices, encoding = "" } = props.recoded;
  return (
    <>
      {notices.map((notice) => (
        <Notice key={notice}>
          <Message text={notice} />
        </Notice>
      ))}
      <Select
        id={fieldId("encoding")}
        label="Encoding"
        value={encoding}
        onChange={(name) => props.onChange(name || undefined)}
      >
        <option value="">As detected</option>
        {Object.entries(ENCODINGS).map(([name, script]) => (
          <option key={name} value={name}>
            {script} ({name})
          </option>
        ))}
      </Select>
    </>
  );
}
