# The live viewer.
