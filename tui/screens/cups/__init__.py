"""The screens on which a player enters a cup, follows it, and looks at past cups."""
