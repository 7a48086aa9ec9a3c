"""Results as pictures and sentences, the same in the terminal and in the app."""
