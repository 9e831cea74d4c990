# 'json' is built from fuzz-json.c. Its seeds are files or folders of our own, from the source root:
#   fuzz_targets += {'json': ['data/samples/platinum/res/items/data']}
fuzz_targets = {}
