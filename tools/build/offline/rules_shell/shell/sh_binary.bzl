"""Enough of rules_shell for Bazel 9's own repositories to load."""

def sh_binary(**kwargs):
    native.filegroup(**kwargs)
