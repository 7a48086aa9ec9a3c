"""The lab, in which a bot's parameters are changed and tried out."""
