/** @file Puts the page together. */
import { AskView } from "./ask-view.js";
import { byId } from "./dom.js";
import { showDownloads } from "./downloads.js";
import { setUpEditor } from "./editor.js";
import { onRootChosen, refreshFolders } from "./folders.js";
import { GraphView } from "./graph/view.js";
import { IndexView } from "./index/view.js";
import { handleShortcut } from "./keys.js";
import { MapView } from "./map/view.js";
import { amend, go, startRouting } from "./route.js";
import { SearchView } from "./search/view.js";
import { NOTHING_OPEN } from "./selection.js";
import { setUpTheme } from "./theme.js";

setUpTheme(byId("theme", HTMLButtonElement));
setUpEditor(byId("editor", HTMLSelectElement));
showDownloads(byId("downloads", HTMLElement));
addEventListener("keydown", handleShortcut);

const views = {
  map: new MapView(byId("map-view", HTMLElement)),
  search: new SearchView(byId("search-view", HTMLElement)),
  graph: new GraphView(byId("graph-view", HTMLElement)),
  ask: new AskView(byId("ask-view", HTMLElement)),
  index: new IndexView(byId("index-view", HTMLElement)),
};
// What is open, and the part of the map that is shown, may lie in the folder that is left.
onRootChosen((folder) =>
  byId("map-view", HTMLElement).hidden ? amend({ ...NOTHING_OPEN, folder }) : go("map", { folder }),
);
await refreshFolders();
views.search.keepTyped(() => startRouting(views));
