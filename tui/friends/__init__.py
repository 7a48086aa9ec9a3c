"""Games with friends who each have their own screen: the room, its servers, and a guest's app."""
