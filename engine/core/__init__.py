"""The building blocks that all games share: states, views, actions, options and errors."""
