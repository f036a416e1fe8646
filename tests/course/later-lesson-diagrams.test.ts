// The models of the diagrams on groups, streams, graphs, rounding and tensors.
import { describe, expect, it } from "vitest";
import { read } from "../../course/.vitepress/content/files";
import { placeOf } from "../../course/diagrams/group-tiles/model";
import { additionsOf, type Order } from "../../course/diagrams/sum-order/model";
import { elementsOf, readByKernel } from "../../course/diagrams/tensor-view/model";
import * as work from "../../course/diagrams/work-order/model";

it("a thread's tile has the mask of its lanes", () => {
  expect(placeOf(13, 8)).toEqual({ tile: 1, rank: 5, mask: "0x0000ff00" });
  expect(placeOf(63, 2)).toEqual({ tile: 31, rank: 1, mask: "0xc0000000" });
  expect(placeOf(40, 32)).toEqual({ tile: 1, rank: 8, mask: "0xffffffff" });
});

describe("jobs in streams", () => {
  const startsIn = (streams: string, nonBlocking = false) =>
    work.startsOf(4, work.edgesOfStreams(streams.split(" "), nonBlocking));

  it("take as many turns as the simulator needs for examples/streams.cu", () => {
    const times = (read("examples/streams.out").match(/\d+\.\d+/g) ?? []).map(Number);
    const turns = ["a a a a", "a b a b", "a b c d", "a default c d"].map(
      (streams) => 1 + Math.max(...startsIn(streams)),
    );
    // Launches add to every time, so the longest, four jobs in a row, gives the truest turn.
    const oneTurn = Math.max(...times) / 4;
    expect(times.map((time) => Math.round(time / oneTurn))).toEqual(turns);
  });

  it("ignore the default stream if they are non-blocking, though it keeps its own order", () => {
    expect(startsIn("a default c d")).toEqual([0, 1, 2, 2]);
    expect(startsIn("a default c default", true)).toEqual([0, 0, 0, 1]);
  });
});

describe("a graph", () => {
  const chain: work.Edge[] = [0, 1, 2, 3].map((node) => [node, node + 1]);

  it("runs its two branches together, unless it is a chain", () => {
    expect(work.startsOf(5, work.neededEdges)).toEqual([0, 1, 1, 2, 3]);
    expect(work.startsOf(5, chain)).toEqual([0, 1, 2, 3, 4]);
  });

  it("needs a path, not an edge, between nodes that share data", () => {
    expect(work.missingFrom(chain, work.neededEdges)).toEqual([]);
    expect(work.missingFrom(work.neededEdges.slice(1), work.neededEdges)).toEqual([[0, 1]]);
  });
});

it("a rounded sum depends on its order, unless the digits are enough", () => {
  const terms = [1000, 4, 4, 4, 4, 4, 4, 4];
  const sum = (values: number[], order: Order, digits: number) =>
    additionsOf(values, order, digits).at(-1)?.rounded;
  expect([sum(terms, "loop", 3), sum(terms, "tree", 3)]).toEqual([1000, 1030]);
  expect(sum([...terms].reverse(), "loop", 3)).toBe(1030);
  expect([sum(terms, "loop", 4), sum(terms, "tree", 4)]).toEqual([1028, 1028]);
});

it("a kernel misreads a view that is not contiguous", () => {
  expect(elementsOf("x.T")).toEqual([0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11]);
  expect(readByKernel("x[:, ::2]", false)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(readByKernel("x[:, ::2]", true)).toEqual([0, 2, 4, 6, 8, 10]);
  expect(readByKernel("x[1:]", false)).toEqual([4, 5, 6, 7, 8, 9, 10, 11]);
});
