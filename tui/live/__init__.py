"""Games in progress and replays, as plain asyncio code that needs no screen."""
