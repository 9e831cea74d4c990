# 'json' is built from fuzz-json.c. Its seeds are files or folders of our own, from the source root:
#   fuzz_targets += {'json': ['data/samples/platinum/res/items/data']}
fuzz_targets = {}
fuzz_targets += {'json': ['data/samples/platinum/res/items/data']}
fuzz_targets += {'c-source': ['data/samples/platinum/include', 'data/samples/platinum/generated']}
fuzz_targets += {'platinum-tables': ['data/samples/platinum/include/data', 'data/samples/platinum/res/field', 'data/samples/platinum/res/pokemon', 'data/samples/platinum/res/trainers']}
fuzz_targets += {'charmap': ['data/samples/platinum/tools/msgenc']}
fuzz_targets += {'icon-sources': ['data/samples/platinum/res/items/icons']}
fuzz_targets += {'image': ['data/samples/platinum/res/items/icons']}
fuzz_targets += {'ini': ['data/samples/solarus-0.9/data/items.dat', 'data/samples/solarus-0.9/data/quest.dat']}
fuzz_targets += {'solarus-old': ['data/samples/solarus-0.9/data']}
fuzz_targets += {'yaz0': ['data/samples/botw-game/content']}
fuzz_targets += {'sarc': ['data/samples/botw/content/Pack']}
fuzz_targets += {'rstb': ['tests/fuzz/seeds/sizes.rsizetable']}
fuzz_targets += {'aamp': ['tests/fuzz/seeds/pedlar.bshop']}
fuzz_targets += {'botw-repair': ['tests/fuzz/seeds/shop.byml']}
fuzz_targets += {'byml': ['tests/fuzz/seeds/byml'], 'byml-yaml': ['tests/fuzz/seeds/yaml']}
