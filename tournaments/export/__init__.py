"""Results as CSV, Markdown and a web page, in which a bot's name stays text."""
