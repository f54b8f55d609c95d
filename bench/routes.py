"""Compares Cairn's routes with each framework's own route table, on the applications in oracles/routes/."""

import argparse
import re
import subprocess
import sys

from cairn_client import ToolFailure
from cairn_edges import linked
from framework_tables import APPLICATIONS, FRAMEWORKS, Route, route_table


def cairn_routes(name: str) -> list[Route]:
    with linked(APPLICATIONS / name) as cairn:
        routes = cairn.expand("routes", relation="routes")
    return [Route(route["method"], route["pattern"], route["handler"].get("symbol") or "") for route in routes]


def same(theirs: Route, ours: Route) -> bool:
    """What the framework has no name for, a handler or the rest of a path, may have any."""
    pattern = re.sub(r"\{\*\w*}", "{*}", ours.pattern) if "{*}" in theirs.pattern else ours.pattern
    return (
        theirs.method == ours.method
        and theirs.pattern.rstrip("/") == pattern.rstrip("/")
        and (not theirs.handler or f".{ours.handler}".endswith(f".{theirs.handler}"))
    )


def differences(table: list[Route], routes: list[Route]) -> list[str]:
    """Routes pair off one to one, so a route that is given twice is a difference."""
    extra, missed = list(routes), []
    for theirs in table:
        if ours := next((route for route in extra if same(theirs, route)), None):
            extra.remove(ours)
        else:
            missed.append(theirs)
    return [f"missed {' '.join(route)}" for route in missed] + [f"extra  {' '.join(route)}" for route in extra]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(FRAMEWORKS)}; default: all")
    parser.add_argument("--table", action="store_true", help="only print the frameworks' tables")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.names) - set(FRAMEWORKS):
        parser.error(f"no application for {', '.join(sorted(unknown))}: use {', '.join(FRAMEWORKS)}")

    unequal = []
    for name in arguments.names or FRAMEWORKS:
        try:
            table = route_table(name)
            if not table:
                sys.exit(f"{name} printed no routes")
            rows = [" ".join(route) for route in table] if arguments.table else differences(table, cairn_routes(name))
        except (OSError, subprocess.CalledProcessError, ToolFailure) as failure:
            sys.exit(f"no routes for {name}: {failure}")
        verdict = "" if arguments.table else f", {len(rows)} differences" if rows else ", equal"
        print(f"{name}: {len(table)} routes{verdict}", *rows, sep="\n  ", flush=True)
        if rows and not arguments.table:
            unequal.append(name)
    if unequal:
        sys.exit(f"routes differ from the framework's: {', '.join(unequal)}")


if __name__ == "__main__":
    main()
