"""Prints Django's route table: method, pattern and handler."""

import os

import django
from django.urls import URLResolver, get_resolver


def show(patterns, prefix=""):
    for entry in patterns:
        pattern = prefix + str(entry.pattern).removeprefix("^").removesuffix("$")
        if isinstance(entry, URLResolver):
            show(entry.url_patterns, pattern)
        elif view := getattr(entry.callback, "view_class", None):
            # A class that leaves every method to Django's generic views is the handler itself.
            methods = [name for name in view.http_method_names if name in vars(view)]
            for method in methods:
                print(method.upper(), pattern, f"{view.__name__}.{method}", sep="\t")
            if not methods:
                print("*", pattern, view.__name__, sep="\t")
        else:
            print("*", pattern, entry.callback.__name__, sep="\t")


os.environ["DJANGO_SETTINGS_MODULE"] = "newsroom.settings"
django.setup()
show(get_resolver().url_patterns)
