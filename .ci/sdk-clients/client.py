"""Makes the calls of calls.json with the official Python SDK. Usage: client.py LAUNCHER PROJECT legacy|auto"""

import asyncio
import json
import os
import sys
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mcp import Client, StdioServerParameters
from mcp.types import TextContent, TextResourceContents

CALLS = json.loads(Path(__file__).with_name("calls.json").read_text(encoding="utf-8"))


async def call(client: Client, name: str, arguments: dict[str, Any]) -> str:
    result = await client.call_tool(name, arguments)
    content = result.content[0]
    assert not result.is_error and isinstance(content, TextContent), f"{name}: {result}"
    return content.text


async def check_tools(client: Client) -> None:
    offered = {tool.name for tool in (await client.list_tools()).tools}
    assert offered == {row[0] for row in CALLS["tools"]}, offered
    for name, arguments, expected in CALLS["tools"]:
        text = await call(client, name, arguments)
        assert expected in text, f"{name} lacks {expected}: {text}"


async def check_resources(client: Client, root: str) -> None:
    offered = {str(entry.uri) for entry in (await client.list_resources()).resources}
    offered |= {entry.uri_template for entry in (await client.list_resource_templates()).resource_templates}
    assert offered == {row[0] for row in CALLS["resources"]}, offered
    found = json.loads(await call(client, "search_code_intent", {"query": "sales tax", "format": "json"}))
    for template, expected, *path in CALLS["resources"]:
        uri = template.format(root=quote(root, safe=""), id=found["results"][0]["id"], path="".join(path), seconds=1)
        content = (await client.read_resource(uri)).contents[0]
        text = content.text if isinstance(content, TextResourceContents) else content.blob
        assert expected in text, f"{uri} lacks {expected}: {text}"


async def main(launcher: str, root: str, mode: str) -> None:
    variables = {name: value for name, value in os.environ.items() if name.startswith(("CAIRN_", "JAVA_HOME"))}
    server = StdioServerParameters(command=launcher, args=["serve", "--root", root], env=variables, cwd="/")
    async with Client(server, mode=mode) as client:
        await check_tools(client)
        await check_resources(client, root)
    print(f"ok   Python SDK ({mode}): {len(CALLS['tools'])} tools, {len(CALLS['resources'])} resources")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
