"""Prints FastAPI's route table: method, pattern and handler."""

from fastapi.routing import APIRoute
from library.main import app
from starlette.routing import Mount


def show(routes, prefix=""):
    for route in routes:
        if isinstance(route, Mount):
            show(route.routes, prefix + route.path)
        elif isinstance(route, APIRoute):  # The others are FastAPI's own documentation pages.
            for method in route.methods:
                print(method, prefix + route.path, route.endpoint.__name__, sep="\t")


show(app.routes)
