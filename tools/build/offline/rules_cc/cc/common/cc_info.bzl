"""Forwards to the native provider."""

load(":native.bzl", "NativeCcInfo")

CcInfo = NativeCcInfo
