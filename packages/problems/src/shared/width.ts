const WIDE =
  /[\p{Emoji_Presentation}\p{Script=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]|\p{Emoji}\ufe0f/gu;

/** The cells that a terminal gives to a text. */
export function widthOf(text: string): number {
  if (/^[ -~\xae-\u02ff]*$/.test(text)) return text.length;
  const joined = text.replace(
    /\u200d\p{Extended_Pictographic}\ufe0f?|(?<=.)\p{Emoji_Modifier}/gu,
    "",
  );
  const spread = joined.replace(/\p{Regional_Indicator}/gu, "x").replace(WIDE, "xx");
  return spread.match(/[^\p{Mn}\p{Me}\p{Cf}]/gu)?.length ?? 0;
}
