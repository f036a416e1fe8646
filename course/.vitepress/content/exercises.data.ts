// What the list of exercises shows.
import { type Exercise, readExercises } from "./exercises";

export declare const data: Pick<Exercise, "name" | "route" | "title" | "kind" | "lesson">[];

export default {
  watch: ["../../../exercises/*/exercise.*"],
  load: (): typeof data =>
    readExercises().map(({ name, route, title, kind, lesson }) => ({
      name,
      route,
      title,
      kind,
      lesson,
    })),
};
