// Where the lanes of one traced request fall: in sectors, or in banks and turns.
import { formatCount, plural } from "../common/format";
import { lanesIn } from "../common/lanes";

export const sectorBytes = 32;
export const bankCount = 32;
const wordBytes = 4;

/** As `warpwise run --trace` writes it; see docs/pictures.md. */
export interface TracedRequest {
  file: string;
  line: number;
  space: "global" | "shared";
  operation: "load" | "store" | "atomic";
  memory: string;
  launch: number;
  block: number[];
  warp: number;
  cost: number;
  ideal: number;
  bytes_per_lane: number;
  lanes_together: number;
  memory_start: number;
  lanes: number;
  addresses: number[];
}

export interface Lane {
  lane: number;
  address: number;
}

export function activeLanes({ lanes, addresses }: TracedRequest): Lane[] {
  return lanesIn(lanes).map((lane, i) => ({ lane, address: addresses[i] ?? 0 }));
}

function distinct(numbers: number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

export const sectorOf = (address: number) => Math.floor(address / sectorBytes);

export interface Sector {
  index: number;
  /** The distinct addresses that lanes use in it. */
  addresses: number[];
}

export function sectorsOf({ addresses }: TracedRequest): Sector[] {
  return distinct(addresses.map(sectorOf)).map((index) => ({
    index,
    addresses: distinct(addresses.filter((address) => sectorOf(address) === index)),
  }));
}

/** A word that a bank delivers, or for a wide access the first of several side by side. */
export interface Delivery {
  word: number;
  bank: number;
  turn: number;
  /** Whether it had to wait for another word of its bank. */
  late: boolean;
  lanes: number[];
}

/** Each group of lanes takes as many turns as its busiest bank has different words. */
export function deliveriesOf(request: TracedRequest): Delivery[] {
  const groupOf = ({ lane }: Lane) => Math.floor(lane / request.lanes_together);
  const lanes = activeLanes(request);
  const all: Delivery[] = [];
  for (const group of distinct(lanes.map(groupOf))) {
    const firstTurn = Math.max(-1, ...all.map(({ turn }) => turn)) + 1;
    const ofGroup: Delivery[] = [];
    for (const { lane, address } of lanes.filter((each) => groupOf(each) === group)) {
      const word = Math.floor(address / wordBytes);
      const bank = word % bankCount;
      const same = ofGroup.find((other) => other.word === word);
      const earlier = ofGroup.filter((other) => other.bank === bank).length;
      if (same) same.lanes.push(lane);
      else
        ofGroup.push({ word, bank, turn: firstTurn + earlier, late: earlier > 0, lanes: [lane] });
    }
    all.push(...ofGroup);
  }
  return all;
}

export function banksPerLane(request: TracedRequest): number {
  return Math.ceil(request.bytes_per_lane / wordBytes);
}

const verbs = { load: "load", store: "store", atomic: "update" };

export function describeRequest(request: TracedRequest): string {
  const { addresses, bytes_per_lane, cost, ideal, operation } = request;
  const several = addresses.length > 1;
  const what =
    `${plural(addresses.length, "lane")} ${verbs[operation]}${several ? "" : "s"} ` +
    `${plural(bytes_per_lane, "byte")}${several ? " each" : ""}` +
    `${request.memory && ` in ${request.memory}`}.`;
  const places = distinct(addresses).length;
  if (operation === "atomic") {
    const outcome = places < addresses.length ? "Updates of one place take turns" : "None collides";
    return several ? `${what} ${outcome}: they go to ${plural(places, "place")}.` : what;
  }
  if (request.space === "shared") {
    const judgement = cost > ideal ? `where ${ideal} would do` : "with no conflict";
    return `${what} The banks take ${plural(cost, "turn")}, ${judgement}.`;
  }
  return (
    `${what} That moves ${plural(cost, "sector")}${cost > ideal ? `, where ${ideal} would do` : ""}: ` +
    `${formatCount(places * bytes_per_lane)} of ${plural(cost * sectorBytes, "byte")} are used.`
  );
}

export function describeLane(request: TracedRequest, lane: number): string {
  const address = activeLanes(request).find((each) => each.lane === lane)?.address;
  if (address === undefined) return `Lane ${lane} takes no part.`;
  const first = address - request.memory_start;
  const bytes =
    request.bytes_per_lane === 1
      ? `byte ${formatCount(first)}`
      : `bytes ${formatCount(first)} to ${formatCount(first + request.bytes_per_lane - 1)}`;
  const what = `Lane ${lane} ${verbs[request.operation]}s ${bytes}`;
  const delivery = deliveriesOf(request).find(({ lanes }) => lanes.includes(lane));
  if (request.space === "global" || !delivery) {
    return `${what}, in sector ${formatCount(sectorOf(address))}.`;
  }
  const lastBank = delivery.bank + banksPerLane(request) - 1;
  const banks =
    lastBank > delivery.bank ? `banks ${delivery.bank} to ${lastBank}` : `bank ${lastBank}`;
  return `${what}, in ${banks}, in turn ${delivery.turn + 1}.`;
}

/** The requests under each name, in the order in which the names first come up. */
export function groupedBy(requests: TracedRequest[], nameOf: (request: TracedRequest) => string) {
  const groups = new Map<string, TracedRequest[]>();
  for (const request of requests) {
    const name = nameOf(request);
    groups.set(name, [...(groups.get(name) ?? []), request]);
  }
  return groups;
}

export function warpName({ warp, block, launch }: TracedRequest): string {
  return `${warp} of block (${block.join(",")})${launch > 1 ? `, launch ${launch}` : ""}`;
}

export function costName({ cost, space }: TracedRequest): string {
  return plural(cost, space === "shared" ? "turn" : "sector");
}

/** The first of those that waste the most. */
export function worstOf(requests: TracedRequest[]): TracedRequest | undefined {
  const waste = ({ cost, ideal }: TracedRequest) => cost - ideal;
  const most = Math.max(...requests.map(waste));
  return requests.find((request) => waste(request) === most);
}
