"""A file that defines CcInfo cannot also name the native one."""

NativeCcInfo = CcInfo  # buildifier: disable=native-cc-info
