// Makes the calls of calls.json with the official TypeScript SDK. Usage: node client.mjs LAUNCHER PROJECT legacy|auto
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [command, root, mode] = process.argv.slice(2);
const calls = JSON.parse(readFileSync(new URL("calls.json", import.meta.url), "utf8"));
const names = (rows) => rows.map(([name]) => name).sort();
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(CAIRN_|JAVA_HOME$)/.test(name)));

const client = new Client({ name: "check", version: "1" }, { versionNegotiation: { mode } });
await client.connect(new StdioClientTransport({ command, args: ["serve", "--root", root], env, cwd: "/" }));

async function call(name, args) {
  const result = await client.callTool({ name, arguments: args });
  assert.ok(!result.isError, `${name}: ${JSON.stringify(result)}`);
  return result.content[0].text;
}

const { tools } = await client.listTools();
assert.deepEqual(tools.map((tool) => tool.name).sort(), names(calls.tools));
for (const [name, args, expected] of calls.tools) {
  const text = await call(name, args);
  assert.ok(text.includes(expected), `${name} lacks ${expected}: ${text}`);
}

const { resources } = await client.listResources();
const { resourceTemplates } = await client.listResourceTemplates();
const offered = [...resources.map((entry) => entry.uri), ...resourceTemplates.map((entry) => entry.uriTemplate)];
assert.deepEqual(offered.sort(), names(calls.resources));
const { id } = JSON.parse(await call("search_code_intent", { query: "sales tax", format: "json" })).results[0];
for (const [template, expected, path] of calls.resources) {
  const values = { root, id, path, seconds: 1 };
  const uri = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(values[name]));
  const [content] = (await client.readResource({ uri })).contents;
  assert.ok((content.text ?? content.blob).includes(expected), `${uri} lacks ${expected}: ${JSON.stringify(content)}`);
}

await client.close();
console.log(`ok   TypeScript SDK (${mode}): ${tools.length} tools, ${offered.length} resources`);
