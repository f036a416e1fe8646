import { range } from "./range";

export const warpSize = 32;
export const allLanes = range(warpSize);

export function lanesIn(mask: number): number[] {
  return allLanes.filter((lane) => (mask >>> lane) & 1);
}
