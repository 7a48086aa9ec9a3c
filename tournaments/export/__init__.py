"""Exports results as CSV, Markdown and a web page, with the bots' names safely escaped."""
