"""The rules, written once as small compiled functions over records. They know nothing of Gymnasium or of words.

They allocate nothing, raise nothing, and use no arithmetic beyond `+ - * /`, so they give the same bits on every
platform, and with `NUMBA_DISABLE_JIT=1`.
"""
