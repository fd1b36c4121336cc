import { resolveOptions } from "@going-once/rules";
import { letterAuction, type State } from "@going-once/rules/letter-auction";
import type { ReactElement } from "react";
import { SceneFrame, ScenePart, sceneProps } from "../shared/testing/scene.tsx";
import screens from "./index.ts";
import { ClassOptions } from "./lobby/ClassOptions.tsx";
import { lesson, opened, sold } from "./testing/games.ts";

function table(make: () => State, seat: number): () => ReactElement {
  return () => (
    <SceneFrame>
      <screens.Table {...sceneProps(letterAuction, make(), seat)} />
    </SceneFrame>
  );
}

function classOptions(changes: { minutes?: number }, listedWords?: number): () => ReactElement {
  return () => (
    <ScenePart title="Options">
      <ClassOptions
        options={resolveOptions(letterAuction, "class", changes, 8)}
        changes={changes}
        players={8}
        listedWords={listedWords}
        mayChange={() => true}
        change={() => {}}
      />
    </ScenePart>
  );
}

export default {
  "letters-class-options": classOptions({}),
  "letters-class-options-set": classOptions({ minutes: 15 }, 20),
  "letters-lesson": table(() => sold(lesson(), 12), 1),
  "letters-lesson-long-word": table(() => sold(lesson(), 12), 0),
  "letters-lesson-words": table(() => sold(lesson(), 100), 0),
  "letters-guided-french": table(() => opened(2, "clock", { guided: true, language: "fr" }), 0),
} satisfies Record<string, () => ReactElement>;
