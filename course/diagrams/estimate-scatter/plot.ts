import { areaY, dot, line, plot } from "@observablehq/plot";
import { formatTime } from "../common/format";
import { allowedFactor, type Rung } from "./model";

export const halfColours = { judging: "accent-mark", fitting: "cool-mark" };
export const chartHeight = 380;

const domain = [0.004, 25];
const axis = {
  type: "log" as const,
  domain,
  ticks: [0.01, 0.1, 1, 10],
  tickFormat: formatTime,
  grid: true,
  labelArrow: false,
};

/** Calls `choose` with the rung nearest to a click or a tap. */
export function plotRungs(
  all: Rung[],
  shown: Rung[],
  chosen: Rung | undefined,
  width: number,
  choose: (rung: Rung) => void,
): Element {
  const place = { x: "measuredMs", y: "estimatedMs" };
  const chart = plot({
    width,
    height: chartHeight,
    marginLeft: 54,
    marginTop: 28,
    marginBottom: 44,
    style: { fontFamily: "inherit", fontSize: "13px", cursor: "pointer" },
    x: { ...axis, label: "Measured on an H100", labelAnchor: "center" },
    y: { ...axis, label: "Estimated" },
    marks: [
      areaY(domain, {
        x: (ms: number) => ms,
        y1: (ms: number) => ms / allowedFactor,
        y2: (ms: number) => ms * allowedFactor,
        fill: "var(--warm-mark)",
        fillOpacity: 0.15,
        clip: true,
      }),
      line(domain, { x: (ms: number) => ms, y: (ms: number) => ms, stroke: "var(--line-strong)" }),
      dot(all, { ...place, r: 2, fill: "var(--line-strong)", fillOpacity: 0.5 }),
      dot(shown, {
        ...place,
        r: 4,
        fill: (rung: Rung) => `var(--${halfColours[rung.half]})`,
        stroke: "var(--surface)",
        strokeWidth: 0.75,
      }),
      dot(chosen ? [chosen] : [], { ...place, r: 8, stroke: "currentColor", strokeWidth: 2 }),
    ],
  });
  chart.addEventListener("click", (event) => {
    const { clientX, clientY } = event as MouseEvent;
    const { left, top } = chart.getBoundingClientRect();
    const distance = (rung: Rung) =>
      Math.hypot(
        chart.scale("x")?.apply(rung.measuredMs) - (clientX - left),
        chart.scale("y")?.apply(rung.estimatedMs) - (clientY - top),
      );
    const [nearest] = [...shown].sort((a, b) => distance(a) - distance(b));
    if (nearest) choose(nearest);
  });
  return chart;
}
