subdir('botw')
subdir('platinum')
subdir('solarus')
