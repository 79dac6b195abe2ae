island: { seed: 7, sizeKm: 12 }
areaRadiusM: 7500
lostBeyondM: 2000
returnSeconds: 7
closingSeconds: 5
loadingSeconds: 30
engageWithinM: 1400

difficulties:
  easy: { skillShift: -2, toughness: 3, aimHelp: 0.055 }
  normal: { skillShift: 0, toughness: 2, aimHelp: 0.04 }
  hard: { skillShift: 2, toughness: 1.2, aimHelp: 0.02 }

targetTypes:
  - { id: freighter, model: freighter, radiusM: 30, hitPoints: 320 }
  - id: gunboat
    model: gunboat
    radiusM: 16
    hitPoints: 160
    guns: { count: 2, calibreMm: 12.7, rangeM: 650, skill: 4 }
  - id: gun
    model: flak
    radiusM: 8
    hitPoints: 60
    guns: { count: 1, calibreMm: 12.7, rangeM: 600, skill: 4 }
  - { id: depot, model: fuel-tank, radiusM: 12, hitPoints: 420 }
  - { id: hangar, model: hangar, radiusM: 18, hitPoints: 500 }
