// An exercise as a page of the site.
import { budgetText } from "./budgets";
import type { Exercise } from "./exercises";
import { excerptPanel, fenced } from "./listings";

const slot = (name: string, markdown: string) =>
  `<template #${name}>\n\n${markdown}\n\n</template>`;

export function exercisePage(exercise: Exercise): string {
  const { name, title, kind, lesson, hints } = exercise;
  const description = `${kind}: an exercise for “${lesson.title}”.`;
  const solution = excerptPanel('title="solution.cu"', { firstLine: 1, text: exercise.solution });
  return [
    `---\n${JSON.stringify({ description, kind })}\n---`,
    `# ${title}`,
    exercise.statement,
    exercise.budget.length > 0 ? `**Budget.** ${budgetText(exercise)}` : "",
    `**Lesson.** [${lesson.title}](${lesson.route})`,
    `<ExerciseWork name="${name}" :hint-count="${hints.length}">`,
    slot("starter", fenced("cpp:line-numbers", exercise.starter)),
    ...hints.map((hint, i) => slot(`hint${i + 1}`, hint)),
    slot("solution", `${exercise.explanation}\n\n${solution}`),
    "</ExerciseWork>",
  ].join("\n\n");
}
