/** @file The folder that the browser tests index. */
import { execFileSync } from "node:child_process";
import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeDocuments } from "./documents.js";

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

/** Three modules, joined by a request, an event and an injection. */
const APPLICATION = {
  "web/orders.js": 'export function placeOrder() {\n  return fetch("/orders", { method: "POST" });\n}\n',
  "shop/OrderPlaced.java": "package shop;\n\npublic record OrderPlaced(int id) {}\n",
  "shop/Stock.java":
    "package shop;\n\nimport org.springframework.stereotype.Service;\n\n@Service\npublic class Stock {}\n",
  "shop/OrderController.java": `package shop;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.web.bind.annotation.*;

@RestController
public class OrderController {
    @Autowired Stock stock;
    @Autowired ApplicationEventPublisher events;

    @PostMapping("/orders")
    public void place() {
        events.publishEvent(new OrderPlaced(1));
    }
}
`,
  "mail/Mailer.java": `package mail;

import org.springframework.context.event.EventListener;
import shop.OrderPlaced;

public class Mailer {
    @EventListener
    public void confirm(OrderPlaced event) {}
}
`,
};

const SUBTITLES = `1
00:00:01,000 --> 00:00:03,000
Welcome to the island.

2
00:00:24,000 --> 00:00:27,000
The lighthouse keeper climbs the stairs.
`;

export function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Subtitles need no model, and the chat model is for questions only. */
export function writeSettings(home, models = {}) {
  const video = {
    speechModel: "off",
    objectModel: "off",
    visualModel: "off",
    readText: false,
    pauses: false,
    ...models,
  };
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
  write(join(root, "cart.py"), `${CART}\n\ndef refund():\n    pass\n`);
  git("commit", "-qa", "--no-gpg-sign", "-m", "Allow refunds");
  Object.entries(APPLICATION).forEach(([path, text]) => write(join(root, path), text));
  writeDocuments(root, MARKUP);
  for (let bird = 0; bird < 25; bird++) {
    write(join(root, `birds/bird${String(bird).padStart(2, "0")}.py`), `def flamingo_${bird}():\n    return ${bird}\n`);
  }
  write(join(root, "app/(shop)/[id]/view.py"), "toucan = 1\n");
  write(join(root, "app/(shop)/i/page.py"), "toucan = 2\n");
  write(join(root, "keys.py"), 'def keeper():\n    """Holds the key to the stairs."""\n');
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
  writeTour(join(root, "tour.webm"));
}

/** A clip with subtitles beside it. */
export function writeTour(clip, pattern = "testsrc2") {
  write(clip.replace(/\w+$/, "srt"), SUBTITLES);
  writeClip(clip, `${pattern}=size=320x180:rate=5:duration=40`);
}

/** The source is one of FFmpeg's own. */
export function writeClip(clip, source) {
  mkdirSync(dirname(clip), { recursive: true });
  const picture = ["-f", "lavfi", "-i", source];
  execFileSync("ffmpeg", [
    "-v",
    "error",
    ...picture,
    "-pix_fmt",
    "yuv420p",
    "-c:v",
    "libvpx",
    "-deadline",
    "realtime",
    "-g",
    "10",
    clip,
  ]);
  // A file that has only just changed may still be recording, and is left alone for a while.
  utimesSync(clip, 1e9, 1e9);
}
