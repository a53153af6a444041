import { bracket } from "@wrapsmith/builder-bracket";
import { compose } from "@wrapsmith/core";
import { checkBuilder } from "@wrapsmith/testkit";
import { expect, test } from "vitest";
import { cutin, grid } from "../src/index.ts";

test.each([
  ["grid", grid()],
  ["cutin", cutin()],
  ["grid composed with bracket", compose(grid(), bracket())],
])("%s obeys the laws", (_, builder) => expect(checkBuilder(builder).lggs).toBeGreaterThan(0), 30_000);
