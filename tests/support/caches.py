"""Remembers what would otherwise be worked out anew, with the same result, in almost every test."""

import pickle
import sys
import tomllib
from functools import cache

from textual.css.stylesheet import Stylesheet

from cardhall.ai.workers import inspection


def install():
    _share_parsed_style_sheets()
    _share_parsed_toml()
    _share_entry_points()


def _share_parsed_style_sheets():
    parse_rules, parsed = Stylesheet._parse_rules, {}

    def parse_once(stylesheet, css, **options):
        key = css, *options.items(), *stylesheet._variables.items()
        if key not in parsed:
            parsed[key] = parse_rules(stylesheet, css, **options)
        return parsed[key]

    Stylesheet._parse_rules = parse_once


def _share_parsed_toml():
    """Each caller gets a copy of its own, which it may change."""
    loads = tomllib.loads
    pickled = cache(lambda text, **options: pickle.dumps(loads(text, **options)))
    tomllib.loads = lambda text, **options: pickle.loads(pickled(text, **options))


def _share_entry_points():
    entry_points = inspection.entry_points
    on_path = cache(lambda path, group: entry_points(group=group))
    inspection.entry_points = lambda group: on_path(tuple(sys.path), group)
