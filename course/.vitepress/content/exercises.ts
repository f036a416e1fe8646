// Reads exercises/, whose format docs/exercises.md describes. Each names its lesson, and the links
// in both directions come from that.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Link } from "./catalog";
import { read, repository } from "./files";

const kinds = {
  write: "Write a kernel",
  debug: "Find the bug",
  tune: "Make it cheap",
  pattern: "Apply a pattern",
};

export interface Limit {
  measure: string;
  at_most?: number;
  at_least?: number;
}

interface Data {
  order: number;
  kind: keyof typeof kinds;
  lesson: string;
  cases: Record<string, number>[];
  budget?: Limit[];
}

export interface Exercise extends Link, Pick<Data, "order" | "cases"> {
  name: string;
  kind: string;
  lesson: Link;
  budget: Limit[];
  statement: string;
  hints: string[];
  explanation: string;
  starter: string;
  solution: string;
}

const titleIn = (markdown: string) => markdown.match(/^# (.+)/m)?.[1] ?? "";

function readExercise(name: string): Exercise {
  const file = (path: string) => read(`exercises/${name}/${path}`);
  const { order, kind, lesson, cases, budget = [] }: Data = JSON.parse(file("exercise.json"));
  const [opening = "", ...sections] = file("exercise.md").split(/^(?=## (?:Hint|Solution)\b)/m);
  const under = (heading: string) =>
    sections
      .filter((text) => text.startsWith(heading))
      .map((text) => text.replace(/.*/, "").trim());
  return {
    name,
    route: `/exercises/${name}`,
    title: titleIn(opening),
    order,
    kind: kinds[kind],
    lesson: { route: lesson, title: titleIn(read(`course${lesson}.md`)) },
    cases,
    budget,
    statement: opening.replace(/^# .+/m, "").trim(),
    hints: under("## Hint"),
    explanation: under("## Solution").join("\n\n"),
    starter: file("starter.cu"),
    solution: file("solution.cu"),
  };
}

export function readExercises(): Exercise[] {
  return readdirSync(join(repository, "exercises"))
    .filter((name) => existsSync(join(repository, "exercises", name, "exercise.json")))
    .map(readExercise)
    .sort((a, b) => a.order - b.order);
}

/** The class plan's item for a week: the exercises of the lessons that are read in it, if any. */
export function homework(week: string): string {
  const plan = read("course/class.md");
  const reading = plan.match(new RegExp(`^### Week ${week}:[^]*?^- \\*\\*Lab:`, "m"))?.[0];
  if (!reading) throw new Error("the class plan has no such week");
  const links = readExercises()
    .filter(({ lesson }) => reading.includes(`](${lesson.route})`))
    .map(({ title, route }) => `[${title}](${route})`);
  return links.length > 0 ? `- **Exercises:** ${links.join(", ")}.` : "";
}
