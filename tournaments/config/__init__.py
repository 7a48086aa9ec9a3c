"""The config: layers of TOML, merged and checked."""
