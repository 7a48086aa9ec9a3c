"""Reads the config, which is several layers of TOML files, and merges and checks them."""
