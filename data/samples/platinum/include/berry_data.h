#pragma once

#define FIRMNESS_VERY_SOFT  1
#define FIRMNESS_SOFT       2
#define FIRMNESS_HARD       3
#define FIRMNESS_VERY_HARD  4
#define FIRMNESS_SUPER_HARD 5
