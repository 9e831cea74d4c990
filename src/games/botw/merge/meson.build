core_sources += files('botw-merge-entries.c')
