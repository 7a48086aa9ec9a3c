"""Lets all apps of a test run share their parsed style sheets, which each would parse anew."""

from textual.css.stylesheet import Stylesheet


def share_parsed_rules():
    parse_rules, parsed = Stylesheet._parse_rules, {}

    def parse_once(stylesheet, css, **options):
        key = css, *options.items(), *stylesheet._variables.items()
        if key not in parsed:
            parsed[key] = parse_rules(stylesheet, css, **options)
        return parsed[key]

    Stylesheet._parse_rules = parse_once
