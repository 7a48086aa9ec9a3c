"""The screens and dialogs of the app, in a package for each feature."""
