/** @file The viewer in Chromium, on one project in a real engine, which the tests in views/ share. */
import { join } from "node:path";
import { before, describe } from "node:test";
import { startChat } from "./harness.js";
import { writeProject, writeSettings } from "./project.js";
import { Ui } from "./ui.js";
import { addresses } from "./views/addresses.js";
import { ANSWER, ask } from "./views/ask.js";
import { documents } from "./views/documents.js";
import { graph } from "./views/graph.js";
import { index } from "./views/index.js";
import { map } from "./views/map.js";
import { moments } from "./views/moments.js";
import { search } from "./views/search.js";

describe("the viewer on a project", () => {
  const ui = new Ui(async ({ home }) => {
    writeProject(root);
    writeSettings(home);
    return { folders: ["--root", root], variables: await startChat(ANSWER) };
  });
  const root = join(ui.scratch, "project");
  before(() => ui.index(root));

  for (const view of [map, search, addresses, documents, graph, ask, index]) {
    describe(view.name, () => view(ui, root));
  }
  describe("moments", () => {
    before(() => ui.index(root, { video: true }));
    moments(ui);
  });
});
