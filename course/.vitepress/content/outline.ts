// The parts of the course, in learning order. Pages join them by folder and by front matter.

export const tracks = [
  {
    folder: "gpu",
    title: "GPU fundamentals",
    unit: "Lesson",
    summary: "What a GPU is made of, how it came to be that way, and how to read its data sheet.",
  },
  {
    folder: "cuda",
    title: "CUDA practice",
    unit: "Lesson",
    summary: "The language, one idea at a time, in complete programs that you can run and change.",
  },
  {
    folder: "patterns",
    title: "Parallel patterns",
    unit: "Chapter",
    summary: "One problem, solved again and again until it stands beside NVIDIA's own library.",
  },
  {
    folder: "experiments",
    title: "Experiments",
    unit: "Experiment",
    summary:
      "One question at a time, put to a real H100. Predict the answer, then ask your own card.",
  },
];

export const glossarySections = [
  "Device hardware",
  "Device software",
  "Host software",
  "Performance",
  "Patterns",
  "Correctness",
];

/** The paths, in the built site, of the copies to take away. */
export const downloads = { course: "warpwise-course.md", glossary: "whole-glossary.html" };
