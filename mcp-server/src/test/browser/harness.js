/** @file Starts the viewer through the launcher, and a Chromium that contacts nothing but loopback. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const LAUNCHER = fileURLToPath(new URL("../../../../bin/cairn", import.meta.url));

/** `folders` are the options that name them. */
export async function startViewer(folders, variables) {
  const env = { ...process.env, CAIRN_CLASS_SHARING: "off", HF_HUB_OFFLINE: "1", ...variables };
  const front = spawn(LAUNCHER, ["ui", "--no-open", ...folders], { env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(front, "exit");
  const [address] = await Promise.race([once(createInterface(front.stdout), "line"), ended]);
  if (typeof address !== "string") {
    throw new Error(`cairn ui ended with ${address}`);
  }
  return {
    address,
    async stop() {
      front.kill();
      await ended;
      execFileSync(LAUNCHER, ["stop"], { env });
    },
  };
}

export function startBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/** A chat server that gives every question the same answer, so that a test can choose what a model says. */
export async function startChat(content) {
  const server = createServer((request, response) => {
    request.resume().on("end", () => {
      const event = (delta, finish_reason) =>
        `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
      response.writeHead(200, { "Content-Type": "text/event-stream" });
      response.end(`${event({ role: "assistant", content }, null)}${event({}, "stop")}data: [DONE]\n\n`);
    });
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  return { CAIRN_LLM_PROVIDER: "openai", CAIRN_LLM_URL: url, CAIRN_LLM_MODEL: "scripted" };
}
