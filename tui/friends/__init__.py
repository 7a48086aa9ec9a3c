"""Playing with friends who each have a screen: the room, its servers, and a guest's app."""
