// The contents, the class plan and the reading list keep up with the course.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readCatalog } from "../../course/.vitepress/content/catalog";
import { dataFilesOf } from "../../course/.vitepress/content/data-files";
import { read, repository } from "../../course/.vitepress/content/files";

const plan = read("course/class.md");

it("finds the files behind a page's figures, once each", () => {
  const page = [
    "@(time brighten threads_1) @(rate reduce_f32_2^28 limit) @(count reduce 03_shared barriers)",
    '<LadderChart ladder="reduce" first-case="reduce_f32_2^28">',
    "@(gpu H100 sms)",
  ].join("\n");
  expect(dataFilesOf(page)).toEqual([
    "results/h100/reduce.csv",
    "results/h100/fundamentals.csv",
    "results/simulator/reduce.csv",
    "course/data/hardware.json",
  ]);
  expect(dataFilesOf("No figure.")).toEqual([]);
});

it("the class plan sets every lesson and chapter once, in 14 weeks", () => {
  const weeks = plan.match(/^- \*\*Read:[^]*?^- \*\*Lab:/gm) ?? [];
  const set = weeks.join().match(/(?<=\]\()\/\w+\/[\w-]+/g) ?? [];
  const routes = readCatalog().tracks.flatMap((track) => track.articles.map(({ route }) => route));
  expect(weeks.length).toBe(14);
  expect([...set].sort()).toEqual(routes.sort());
});

it("the class plan's labs name only files and ladders that exist", () => {
  const files = plan.match(/(?<=`)(examples|patterns)\/[^`]+/g) ?? [];
  const ladders = plan.match(/(?<=warpwise bench )[a-z]\w*/g) ?? [];
  const paths = [...files, ...ladders.map((name) => `patterns/${name}/bench.cu`)];
  expect(paths).toContain("patterns/add/bench.cu");
  expect(paths.filter((path) => !existsSync(join(repository, path)))).toEqual([]);
});
