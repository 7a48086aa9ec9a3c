"""The servers that let guests in, from a browser or by ssh.

They send out only what a guest's screen shows, and take in only keys, mouse events and the window's
size.
"""
