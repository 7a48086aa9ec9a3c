"""All code that depends on private names of Textual or Rich.

An upgrade of either library may break these modules, and should break no others. `make lint`
refuses the private names anywhere else.
"""
