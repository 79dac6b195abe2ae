# Radius revealed = baseRadiusM x mean accuracy x height bonus x angle bonus.
baseRadiusM: 500
# The farthest structure that can be surveyed.
rangeM: 2000
# A mark's accuracy falls from 1 to 0 over this distance outside the structure's bounding radius.
falloffM: 60
# The least distance between the two structures.
leastSeparationM: 40
# How far the player may move after the first mark.
ringM: 10
# The bonus is greatest when the player stands `atM` above the two structures' mean.
heightBonus: { most: 2, atM: 100 }
# The bonus is greatest when the sight lines meet at a right angle.
angleBonus: { most: 1.5 }
