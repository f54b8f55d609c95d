/** @file The viewer on several folders, which come and go. */
import assert from "node:assert/strict";
import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { write, writeSettings, writeTour } from "./project.js";
import { Ui } from "./ui.js";

const SERVER = `import express from "express";

const app = express();
app.get("/tickets", function listTickets(request, response) {});
`;

describe("the viewer on several folders", () => {
  const ui = new Ui(({ home }) => {
    writeTour(join(north, "north.webm"));
    writeTour(join(north, "lost.webm"), "rgbtestsrc");
    writeTour(join(south, "south.webm"), "smptebars");
    write(join(north, "client.js"), 'export function loadTickets() {\n  return fetch("/tickets");\n}\n');
    write(join(server, "server.js"), SERVER);
    writeSettings(home);
    return { folders: [north, south, server].flatMap((root) => ["--root", root]) };
  });
  const [north, south, server] = ["north", "south", "server"].map((name) => join(ui.scratch, name));
  const folder = (root) => ui.shown(".folder").filter({ hasText: root });
  before(() => Promise.all([north, south, server].map((root) => ui.index(root, { video: true }))));

  async function forget(root) {
    await ui.visit("index");
    await folder(root).getByRole("button", { name: "Forget" }).click();
    await ui.control("Forget this folder").click();
  }

  it("draws an edge into another folder, and names that folder", async () => {
    await ui.visit("map");
    await ui.shown(".link.requests").waitFor({ state: "attached" });
    await ui.visit("graph?target=loadTickets");
    await ui.awaitText(".filters button", "other folder");
    await ui.shown(".details .entry").filter({ hasText: "requests" }).click();
    await ui.awaitText(".inspector .cited", "listTickets");

    assert.match(await ui.shown(".inspector .citation").textContent(), /^server\/server\.js/);
  });

  it("plays a video from the map of a folder without code", async () => {
    await ui.visit(`map?folder=${south}`);
    await ui.control("Module south.webm").click();
    await ui.control("Show the file").click();
    await ui.awaitText(".inspector .spoken", "Welcome to the island.");

    assert.equal(await ui.shown("video[autoplay]").count(), 1);
  });

  it("keeps the chosen folder in the address, from view to view", async () => {
    await ui.visit("search?q=tickets&match=exact");
    await ui.awaitText("h3", "2 matching files");
    await ui.page.getByRole("combobox", { name: "Folder" }).selectOption(server);
    await ui.page.reload();
    await ui.awaitText("h3", "1 matching file");
    await ui.page.getByRole("link", { name: "Map", exact: true }).click();
    await ui.shown(".details h1").waitFor();

    assert.deepEqual(await ui.shown(".details h1").allTextContents(), ["server"]);
  });

  it("says that a moment's file is missing, and does not blame the browser", async () => {
    ui.expectRefusals();
    await ui.visit("search?q=lighthouse+keeper&scope=video");
    const lost = ui.shown(".moment").filter({ hasText: "lost.webm" });
    await lost.waitFor();
    rmSync(join(north, "lost.webm"));
    await lost.click();
    await ui.awaitText(".inspector .notice", /missing from the disk|cannot be read from the disk/);
    await ui.index(north);
    await ui.page.reload();
    await ui.awaitText(".inspector .notice", "missing from the disk");

    assert.equal(await lost.locator(".badge[data-tone=missing]").count(), 1);
    assert.doesNotMatch(await ui.shown(".inspector").textContent(), /browser/);
    await ui.awaitText(".inspector .spoken", "lighthouse keeper");
  });

  it("finds one folder's moments while another is gone, and forgets the one that is gone", async () => {
    ui.expectRefusals();
    renameSync(south, `${south}-unplugged`);
    await ui.visit("index");
    await folder(south).locator(".badge", { hasText: "missing" }).waitFor();
    await ui.visit("search?q=lighthouse+keeper");
    await ui.awaitText("h3", "Video moments");
    await ui.shown(".moment").filter({ hasText: "north.webm" }).first().click();
    await ui.shown("video[autoplay]").waitFor();
    assert.equal(await ui.shown("[role=alert]").count(), 0);

    await forget(south);
    await folder(south).waitFor({ state: "hidden" });
    await ui.visit("search?q=lighthouse+keeper&scope=video");
    await ui.page.reload();
    await ui.awaitText(".moment", "north.webm");
    assert.equal(await ui.shown(".moment").filter({ hasText: "south.webm" }).count(), 0);
  });

  it("forgets a folder that is there, leaves its files, and indexes it again on request", async () => {
    await forget(server);
    await folder(server).locator(".badge", { hasText: "not indexed" }).waitFor();
    assert.ok(existsSync(join(server, "server.js")));

    await folder(server).getByRole("button", { name: "Index", exact: true }).click();
    await folder(server).locator(".badge", { hasText: "complete" }).waitFor();
  });
});
