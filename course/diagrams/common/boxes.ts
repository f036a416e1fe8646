// Cells of a grid as a few rectangles, which are smaller to record and quicker to draw.

/** [x, y, width, height] in the picture. */
export type Box = number[];

export interface Cell {
  x: number;
  y: number;
}

/** Covers the cells with rectangles: runs along a row, joined to like runs in the row above. */
export function boxesOf(cells: Cell[]): Box[] {
  const runs: (Cell & { width: number })[] = [];
  for (const { x, y } of [...cells].sort((a, b) => a.y - b.y || a.x - b.x)) {
    const run = runs.at(-1);
    if (run?.y === y && x <= run.x + run.width) run.width = x + 1 - run.x;
    else runs.push({ x, y, width: 1 });
  }
  const boxes: (Cell & { width: number; height: number })[] = [];
  for (const run of runs) {
    const above = boxes.find(
      ({ x, y, width, height }) => x === run.x && width === run.width && y + height === run.y,
    );
    if (above) above.height++;
    else boxes.push({ ...run, height: 1 });
  }
  return boxes.map(({ x, y, width, height }) => [x, y, width, height]);
}

export function areaOf(boxes: Box[]): number {
  return boxes.reduce((area, [, , width = 0, height = 0]) => area + width * height, 0);
}

export function outlineOf(boxes: Box[]): string {
  return boxes
    .map(([x, y, width = 0, height]) => `M${x} ${y}h${width}v${height}h${-width}z`)
    .join("");
}
