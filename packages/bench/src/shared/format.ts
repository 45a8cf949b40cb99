/** Three significant digits, and no exponent for everyday sizes. */
export function formatFigure(value: number): string {
  if (Math.abs(value) >= 999.5) return formatWhole(Math.round(value));
  return value === 0 ? "0" : value.toPrecision(3);
}

export function formatWhole(value: number | bigint): string {
  return value.toLocaleString("en-US");
}

export function formatTime(ms: number): string {
  if (ms >= 999.5) return `${formatFigure(ms / 1e3)} s`;
  if (ms >= 0.9995) return `${formatFigure(ms)} ms`;
  return ms >= 0.0009995 ? `${formatFigure(ms * 1e3)} µs` : `${formatFigure(ms * 1e6)} ns`;
}

export function formatMargin(margin: number | undefined): string {
  return margin === undefined ? "" : `±${Math.ceil(margin * 100)}%`;
}

/** Pads cells into columns. A row shorter than the first lets its last cell run on. */
export function alignColumns(rows: readonly string[][], right: readonly number[] = []): string[] {
  const runsOn = (row: string[], column: number): boolean =>
    row.length < rows[0].length && column === row.length - 1;
  const widths = rows[0].map((_, column) =>
    rows.reduce(
      (most, row) => Math.max(most, runsOn(row, column) ? 0 : (row[column]?.length ?? 0)),
      0,
    ),
  );
  return rows.map((row) =>
    row
      .map((cell, column) =>
        right.includes(column) && !runsOn(row, column)
          ? cell.padStart(widths[column])
          : cell.padEnd(widths[column]),
      )
      .join("  ")
      .trimEnd(),
  );
}
