subdir('core')
subdir('disk')
subdir('exchange')
subdir('store')
