// VitePress makes a page of each of these.
import { exercisePage } from "../.vitepress/content/exercise-page";
import { readExercises } from "../.vitepress/content/exercises";

export default {
  paths: () =>
    readExercises().map((exercise) => ({
      params: { name: exercise.name },
      content: exercisePage(exercise),
    })),
};
