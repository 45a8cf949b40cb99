// A browser prints a tall image by cutting it wherever the paper ends, which may be through a
// bar or a line of text. So the page cuts it first, where it is blank.

/** A strip's height over its width. Two fit A4 and Letter lying down, and four fit them upright. */
const SHEET = 0.32;
/** A picture up to this tall is shrunk to one page. */
const WHOLE = 1.2;
const MOST_SHEETS = 400;
/** Well within what a canvas can be. */
const MOST_ROWS = 16_000;

/** A strip of a picture, in units of the picture's width. */
export interface Sheet {
  top: number;
  height: number;
}

/** The rows at which sheets start: each in the widest gap of the sheet before's second half. */
export function findBreaks(blank: readonly boolean[], rowsPerSheet: number): number[] {
  const breaks = [0];
  for (let top = 0; top + rowsPerSheet < blank.length; breaks.push(top)) {
    const end = top + rowsPerSheet;
    let [gap, widest] = [0, 1];
    top = end;
    for (let row = end - Math.floor(rowsPerSheet / 2); row < end; row++) {
      gap = blank[row] ? gap + 1 : 0;
      if (gap >= widest) [widest, top] = [gap, row - Math.floor(gap / 2)];
    }
  }
  return breaks;
}

function blankRows(image: HTMLImageElement, width: number, height: number): boolean[] {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d")!;
  context.drawImage(image, 0, 0, width, height);
  const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  // The outermost pixels may be blended with what lies beyond the picture.
  return Array.from({ length: height }, (_, row) =>
    pixels
      .subarray(row * width + 2, (row + 1) * width - 2)
      .every((pixel, _, all) => pixel === all[0]),
  );
}

/** None, where the picture is to be printed whole. */
export function sheetsOf(image: HTMLImageElement): Sheet[] {
  const tallness = image.naturalHeight / image.naturalWidth;
  if (!(tallness > WHOLE && tallness < SHEET * MOST_SHEETS)) return [];
  const width = Math.floor(Math.min(450, MOST_ROWS / tallness));
  const height = Math.round(width * tallness);
  try {
    return findBreaks(blankRows(image, width, height), Math.floor(width * SHEET)).map(
      (row, index, all) => ({
        top: row / width,
        height: ((all[index + 1] ?? height) - row) / width,
      }),
    );
  } catch {
    // A browser may refuse to hand over the pixels of an SVG.
    return [];
  }
}
