export const STYLE = `
body { margin: 2rem auto; padding: 0 1rem; max-width: 62rem; font: 15px/1.5 system-ui, sans-serif; color: #1c2430; background: #fff; }
h1 { font-size: 1.5rem; margin: 0; }
h2, summary { font-size: 1.1rem; font-weight: 600; margin: 1.5rem 0 0.5rem; overflow-wrap: anywhere; }
summary { cursor: pointer; margin-top: 0.75rem; }
figure { margin: 1.5rem 0; }
figcaption { font-weight: 600; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 0.6rem; border-bottom: 1px solid #e1e5ea; text-align: left; white-space: nowrap; vertical-align: top; }
td[colspan] { white-space: normal; }
.number { text-align: right; }
.faint { color: #626c7a; }
.fault { color: #a4161a; background: #fdeeee; }
ul.fault { padding: 0.75rem 2rem; overflow-wrap: anywhere; }
.u-legend .u-series th::after { content: none; }
.u-legend .u-series:first-child:has(.u-value:empty) { display: none; }
.u-legend th, .u-legend td { border: 0; padding: 0.1rem 0.3rem; }
`;

/** Draws each `Plot` that a figure carries, once the figure has a width. */
export const SCRIPT = `
const formatTime = (ms) => {
  const [unit, size] = [["s", 1e3], ["ms", 1], ["µs", 1e-3]].find(([, size]) => ms >= size * 0.9995) ?? ["ns", 1e-6];
  return Number((ms / size).toPrecision(3)) + " " + unit;
};
const formatter = ({ kind }) => (value) =>
  value == null ? "" : kind === "time" ? formatTime(value) : value.toLocaleString("en-US", { maximumSignificantDigits: 10 });
const scale = ({ kind }) =>
  kind === "time" ? { time: false, distr: 3, range: (_, low, high) => [low / 1.2, high * 1.2] } : { time: false };
const wholeSteps = Array.from({ length: 16 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();
function timeTicks(chart, index, low, high) {
  const within = (steps) =>
    Array.from({ length: 16 }, (_, power) => steps.map((step) => step * 10 ** (power - 7))).flat().filter((tick) => low <= tick && tick <= high);
  const most = index === 0 ? chart.width / 90 : 9;
  return [[1, 1.1, 1.2, 1.4, 1.6, 1.8, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9], [1, 1.5, 2, 3, 4, 5, 7], [1, 2, 5]].map(within).find((ticks) => ticks.length <= most) ?? within([1]);
}
const axis = (spec) => ({
  label: spec.label,
  values: (_, ticks) => ticks.map(formatter(spec)),
  grid: { stroke: "#eceff3", width: 1 },
  ...(spec.kind === "time" && { splits: timeTicks, filter: (_, ticks) => ticks }),
  ...(spec.kind === "whole" && { incrs: wholeSteps }),
});

function draw(figure, width) {
  const { x, y, shape, series } = JSON.parse(figure.dataset.plot);
  const tables = series.map(({ points }) => {
    const lastAtEach = new Map(points);
    return [[...lastAtEach.keys()], [...lastAtEach.values()]];
  });
  const data = uPlot.join(tables);
  const lines = series.map(({ label, colour, dashed, points }) => ({
    label,
    stroke: colour,
    width: 2,
    dash: dashed ? [6, 5] : undefined,
    spanGaps: true,
    paths: shape === "steps" ? uPlot.paths.stepped({ align: 1 }) : undefined,
    points: { show: !dashed && y.kind !== "whole", size: 5, fill: colour },
    value(_chart, value, _series, index) {
      const held = shape === "steps" && index != null ? points.findLast(([at]) => at <= data[0][index])?.[1] : value;
      return formatter(y)(held);
    },
  }));
  const options = {
    width,
    height: 360,
    padding: [12, 28, 0, 0],
    legend: { markers: { dash: (_, index) => (series[index - 1]?.dashed ? "dashed" : "solid") } },
    scales: { x: scale(x), y: scale(y) },
    axes: [{ ...axis(x), size: 32 }, { ...axis(y), size: 76 }],
    series: [{ label: x.label, value: (_, value) => formatter(x)(value) }, ...lines],
  };
  return new uPlot(options, data, figure);
}

for (const figure of document.querySelectorAll("figure")) {
  // Drawn at once where it can be seen, so that a page which is captured on load has its plots.
  let chart = figure.clientWidth > 0 ? draw(figure, figure.clientWidth) : undefined;
  new ResizeObserver(() => {
    const width = figure.clientWidth;
    if (width === 0 || chart?.width === width) return;
    requestAnimationFrame(() => (chart ? chart.setSize({ width, height: 360 }) : (chart = draw(figure, width))));
  }).observe(figure);
}
`;
