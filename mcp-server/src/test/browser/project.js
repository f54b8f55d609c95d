/** @file The folder that the browser tests index. */
import { execFileSync } from "node:child_process";
import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const MARKUP = `<img src=x onerror="document.title='ran'"><b class=injected>&amp;</b>`;
export const CROWD = 500;

const CART = `def tax(price):
    """Works out the sales tax on a price."""
    return price / 5


def total(price):
    return price + tax(price)


def checkout(prices):
    return sum(total(price) for price in prices)
`;

const SUBTITLES = `1
00:00:01,000 --> 00:00:03,000
Welcome to the island.

2
00:00:24,000 --> 00:00:27,000
The lighthouse keeper climbs the stairs.
`;

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Subtitles need no model, and the chat model is for questions only. */
export function writeSettings(home) {
  const video = { speechModel: "off", objectModel: "off", visualModel: "off", readText: false, pauses: false };
  write(join(home, "config.json"), JSON.stringify({ video, entities: { extract: "never" } }));
}

export function writeProject(root) {
  const callers = Array.from({ length: CROWD - 1 }, (_, index) => `def spoke_${index}():\n    hub()\n`);
  write(join(root, "cart.py"), CART);
  const git = (...words) =>
    execFileSync("git", ["-c", "user.name=Ada", "-c", "user.email=a@b.c", ...words], { cwd: root });
  git("init", "-q");
  git("add", "cart.py");
  git("commit", "-q", "--no-gpg-sign", "-m", `Charge a fifth ${MARKUP}`);
  write(join(root, "till.jinja"), "Due:\n{{ checkout(prices) }}\n");
  write(join(root, "crowd.py"), ["def hub():\n    pass\n", ...callers].join("\n"));
  write(
    join(root, "<i>walrus #1.js"),
    `/** The walrus. ${MARKUP} */\nfunction walrus() {\n  return \`${MARKUP}\`;\n}\n`,
  );
  write(join(root, "walrus.md"), `# Walrus\n\nThe walrus ${MARKUP}\n`);
  write(join(root, "package.json"), JSON.stringify({ dependencies: { salt: "1" } }));
  write(join(root, "zoo.csv"), `animal,pen\n${"goat,1\n".repeat(200)}okapi,7\n`);
  write(join(root, "zoo.html"), "<h1>Visits</h1><p>The narwhal&apos;s <b>pool</b> opens at nine.</p>");
  write(join(root, "cook.js"), 'import { season } from "salt";\n\nexport function cook() {\n  season();\n}\n');
  write(join(root, "node_modules/salt/package.json"), JSON.stringify({ name: "salt", version: "1.2.0" }));
  write(join(root, "node_modules/salt/index.js"), 'export function season() {\n  return "coarse";\n}\n');
  write(join(root, "broken.pdf"), "%PDF-1.7 and no more");
  write(join(root, "tour.srt"), SUBTITLES);
  const clip = join(root, "tour.webm");
  const picture = ["-f", "lavfi", "-i", "testsrc2=size=320x180:rate=5:duration=40"];
  execFileSync("ffmpeg", ["-v", "error", ...picture, "-c:v", "libvpx", "-deadline", "realtime", "-g", "10", clip]);
  // A file that has only just changed may still be recording, and is left alone for a while.
  utimesSync(clip, 1e9, 1e9);
}
