// Peak memory bandwidth from the two numbers of a data sheet, and the least time that it allows.
import { formatCount } from "../common/format";

export interface Bus {
  busWidthBits: number;
  /** Millions of transfers a second on each wire. */
  dataRateMTps: number;
}

export function bandwidthGBps({ busWidthBits, dataRateMTps }: Bus): number {
  return ((busWidthBits / 8) * dataRateMTps) / 1000;
}

export function leastMilliseconds(bus: Bus, megabytes: number): number {
  return megabytes / bandwidthGBps(bus);
}

/** Why a field's value cannot be used, or nothing if it can. */
export function problemWith(label: string, value: number, most: number): string[] {
  const isUsable = value >= 1 && value <= most;
  return isUsable ? [] : [`“${label}” needs a number from 1 to ${formatCount(most)}.`];
}
