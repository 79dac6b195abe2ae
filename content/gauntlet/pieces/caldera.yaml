caldera:
  # The works gate, with a heavy gun on each side.
  - id: foundry-gate
    places: [770, 1800, 3410, -5090, 6090]
    all:
      - { prop: gate, at: [0, 0], size: 1.15 }
      - { squad: heavy, spots: [[-10, 16], [10, 16]], some: [1, 2] }
      - { squad: hoard, at: [12, 28] }
  # Wagons of ingots, and their escort.
  - id: slag-train
    places: [1040, 3790, 5370, -5920, -6470, -7540]
    roomM: 40
    all:
      - { prop: wagon, spots: [[13, -28], [13, -17], [13, -6], [13, 5]] }
      - { squad: prize, spots: [[19, -22], [19, -10], [19, 2]], some: [2, 3] }
      - { squad: brute, at: [13, 20] }
      - { squad: sentry, at: [-11, -8] }
  # Bombs wait among the vents.
  - id: steam-field
    places: [1390, -3280, 4640, 5330, 6340, -7250]
    roomM: 35
    all:
      - { prop: vent, spots: [[10, -20], [-11, -8], [13, 4], [-10, 18], [22, -8]], size: 1.3 }
      - { squad: bomb, spots: [[17, -14], [-17, 2], [19, 12], [-16, 26]], some: [2, 4] }
      - { squad: loot, spots: [[26, 2], [-18, -16]], some: [1, 2] }
  # Guns on columns of basalt, each higher than the last.
  - id: organ-pipes
    places: [-700, 1660, -3380, 5050, -6190]
    all:
      - { squad: sentry, at: [15, -20], up: 3 }
      - { squad: gun, at: [17, 0], up: 6 }
      - { squad: heavy, at: [20, 22], up: 10 }
      - { prop: basalt, at: [-11, 0], size: 1.3 }
      - { squad: cache, at: [-10, 14] }
  # The station still runs, and so do its defences.
  - id: power-station
    places: [-890, 2190, 3310, -4420, -6010, 7570]
    offM: 130
    roomM: 35
    all:
      - { prop: cooling-tower, at: [0, 26], size: 0.7 }
      - { squad: heavy, spots: [[-16, -2], [16, -2]], some: [1, 2] }
      - { squad: hoard, at: [0, 2] }
      - { squad: prize, spots: [[-8, 6], [8, 6]], some: [1, 2] }
      - { prop: pipe-run, spots: [[-24, 14], [24, 14]] }
  # No room to swerve, and a gun dead ahead.
  - id: lava-ford
    places: [-420, -1420, -2090, -4010, -5690, -6850]
    roomM: 35
    all:
      - { prop: barrier, at: [-3, -12] }
      - { squad: heavy, at: [8, 28] }
      - { prop: sandbags, at: [8, 23] }
      - { squad: loot, spots: [[-9, 0], [-9, 8], [9, -4]], some: [2, 3] }
  # Drones ride the heat along the shore.
  - id: fire-flies
    places: [-380, 1520, 2490, -3880, 5760, -7180]
    roomM: 40
    all:
      - { squad: drone, spots: [[12, -36], [15, -28], [9, -22]], some: [2, 3], patrol: [[12, 36]] }
      - { prop: vent, at: [-11, 0] }
      - { squad: cache, at: [-11, 8] }
  # Three chimneys, with a gun between each pair.
  - id: smelters
    places: [-2310, 3120, -4590, 5400, -6410, 7290]
    roomM: 35
    all:
      - { prop: chimney, spots: [[22, -22], [22, 0], [22, 22]] }
      - { squad: gun, spots: [[18, -11], [18, 11]] }
      - { squad: prize, spots: [[29, -11], [29, 11]] }
  # A battery among the tanks. One good shot will do.
  - id: tank-farm
    places: [-1150, -2960, 4610, -6580]
    roomM: 40
    all:
      - { prop: fuel-tank, spots: [[26, -16], [26, 16], [50, -16], [50, 16]] }
      - { squad: fuel, spots: [[34, -4], [34, 4], [42, -4], [42, 4]] }
      - { squad: mortar, at: [38, 0] }
      - { squad: sentry, at: [15, 0] }
      - { squad: hoard, at: [58, 0] }
  # A brute, and an outrider.
  - id: ash-riders
    places: [1570, 2710, -4060, 5550, 6050, -7030]
    roomM: 55
    all:
      - { squad: brute, at: [-2.5, 50], patrol: [[-2.5, -50]] }
      - { squad: rider, at: [2.5, 36], patrol: [[2.5, -54]] }
  # The miners left their pay behind.
  - id: sulphur-mine
    places: [-1000, 1910, -2790, 3750, 4570, -6520]
    offM: 100
    all:
      - { prop: hangar, at: [0, 12] }
      - { prop: vent, spots: [[-14, 0], [15, -4]], size: 1.6 }
      - { squad: prize, spots: [[-3, 9], [3, 9], [-3, 15], [3, 15]], some: [3, 4] }
      - { squad: nest, at: [0, -5] }
  # Long guns on the rim, with the whole crater in range.
  - id: rim-battery
    places: [-940, -2230, -3240, -5180, -6320, 7400]
    all:
      - { squad: mortar, spots: [[22, -6], [22, 8]], up: 6 }
      - { prop: mast, at: [29, 0], up: 6 }
      - { squad: cache, at: [-12, 0] }
  # Pipes stop wheels but not shells.
  - id: pipe-maze
    places: [-2830, 3670, 4870, 5470, 6380, 7220]
    roomM: 35
    all:
      - { prop: pipe-run, spots: [[11, -18], [11, 18], [-11, 0]] }
      - { squad: gun, spots: [[19, -16], [19, 18], [-19, 0]], some: [2, 3] }
      - { squad: loot, spots: [[19, 0], [-18, 16], [-18, -14]], some: [2, 3] }
  # A rider waits behind the columns, to push you off the bend.
  - id: obsidian-bend
    places: [490, -1870, -2550, -4240, -5840]
    all:
      - { prop: basalt, at: [12, -4], size: 1.4 }
      - { squad: rider, at: [19, 6], turn: 60 }
      - { squad: sentry, at: [-12, 14] }
      - { squad: cache, at: [20, -12] }
  # Only the gables stand above the ash.
  - id: buried-town
    places: [-1230, 2860, -4700, -6540]
    roomM: 40
    all:
      - { prop: ruin-corner, spots: [[16, -22], [34, -10], [18, 8], [38, 18]] }
      - { prop: cross, spots: [[26, -2], [27, 22]] }
      - { squad: loot, spots: [[24, -18], [42, -2], [26, 12], [12, 22], [44, 26]], some: [4, 5] }
      - { squad: micro, spots: [[28, 30], [46, -16]], some: [1, 2] }
  # The last missile, and the best guard that was left.
  - id: silo
    places: [260, -1080, 3150, -4530, -6440, -7430]
    offM: 150
    fromLevel: 14
    roomM: 30
    all:
      - { prop: missile, at: [0, 18], size: 1.5 }
      - { squad: brute, at: [0, -4] }
      - { squad: redoubt, spots: [[-16, 2], [16, 2]], some: [1, 2] }
      - { squad: prize, spots: [[-5, 7], [0, 7], [5, 7]] }
  # Walls on both sides, and a gun at the end.
  - id: blast-corridor
    places: [1470, -2020, -2750, -4150, -5960, 7100]
    roomM: 40
    all:
      - { prop: blast-wall, spots: [[8.5, -24], [8.5, -12], [8.5, 0], [-8.5, -24], [-8.5, -12], [-8.5, 0]] }
      - { squad: heavy, at: [7, 26] }
      - { squad: prize, spots: [[-13, -12], [13, -12]], some: [1, 2] }
  # A lorry turned over, with ingots all down the verge.
  - id: ore-spill
    places: [-1620, -2370, -3970, 4480, 5620, -6800]
    all:
      - { prop: lorry-wreck, at: [10, 14], turn: 60 }
      - { squad: prize, at: [9, 2] }
      - { squad: loot, spots: [[10, -5], [8, -12], [11, -18], [-9, -4]], some: [2, 4] }
  # A ramp over a row of vents.
  - id: leap-of-fire
    places: [-2270, 3620, -5130, -5800, -6750, 7360]
    all:
      - { prop: ramp, at: [13, -16], size: 1.2 }
      - { prop: vent, spots: [[11, -4], [15, -4]], size: 0.7 }
      - { squad: prize, spots: [[13, 16], [13, 22]], some: [1, 2] }
      - { squad: loot, at: [13, 28] }
  # Those who watched the mountain had drones to do it for them.
  - id: observatory
    places: [970, -2150, -3220, -5160, -6250, -7470]
    all:
      - { prop: dish, at: [27, 0], size: 0.6 }
      - { prop: hut, at: [15, 14] }
      - { squad: drone, spots: [[12, -12], [-12, 4]] }
      - { squad: hoard, at: [15, -3] }
  # A shed full of runners, and a drone on the door.
  - id: hornets-nest
    places: [300, 1370, -2210, -2880, 6290, 7330]
    roomM: 30
    all:
      - { prop: hangar, at: [24, 0], turn: 90, size: 1.2 }
      - { squad: micro, spots: [[21, -3.5], [21, 3.5], [28, -3.5], [28, 3.5]], some: [3, 4], turn: 90 }
      - { squad: drone, at: [11, 12] }
      - { squad: prize, at: [38, 0] }
  # The last line: teeth, wire and guns, all facing south.
  - id: iron-curtain
    places: [340, 3180, 3710, 4370, 5430, -7500]
    direction: forward
    mirrors: false
    roomM: 35
    all:
      - { prop: tooth, spots: [[-6, -16], [-10, -16], [-14, -16], [6, -16], [10, -16], [14, -16]] }
      - { prop: hedgehog, spots: [[-8, -8], [8, -8], [-15, -7], [15, -7]] }
      - { squad: redoubt, spots: [[-13, 8], [13, 8]] }
      - { prop: bunker, at: [24, 14] }
      - { squad: hoard, at: [-14, 22] }
  # A column of tanks that stopped for good, but for one.
  - id: dead-march
    places: [560, -1960, -2630, -3470, -4990, 6900]
    direction: reverse
    roomM: 40
    all:
      - { prop: tank-hulk, spots: [[-7.5, -28], [-7.5, -12], [-7.5, 20]] }
      - { squad: brute, at: [-7.5, 4] }
      - { squad: loot, spots: [[-13, -20], [-13, -4], [-13, 12]], some: [2, 3] }
  # Heavy guns face each other over the road.
  - id: twin-ledges
    places: [-740, -1680, 3350, 4930, 6140]
    all:
      - { squad: heavy, at: [-18, 0], up: 7 }
      - { squad: gun, at: [18, 6], up: 7 }
      - { prop: tank-hulk, at: [7, -14], turn: 30 }
      - { squad: cache, at: [-9, 16] }
  # Two brutes walk a ring round the forge.
  - id: forge-ring
    places: [-1120, 2910, 4730, -6720]
    roomM: 45
    all:
      - { prop: chimney, at: [38, 0], size: 1.3 }
      - { squad: brute, at: [18, -24], patrol: [[58, -24], [58, 24], [18, 24]] }
      - { between: [0, 1], of: [{ squad: rider, at: [58, 24], patrol: [[18, 24], [18, -24], [58, -24]] }] }
      - { squad: prize, spots: [[28, -6], [28, 6], [48, 0]] }
  # Those who got this far left something.
  - id: pilgrims-cairn
    places: [-630, 1490, -2430, 4310, -5510, 6950]
    all:
      - { prop: rockfall, at: [13, 0] }
      - { prop: cross, spots: [[9, -4], [10, 5]] }
      - { squad: prize, at: [17, -6] }
      - { squad: loot, spots: [[18, 5], [12, 10]], some: [1, 2] }
  # It sits between two fires, and waits.
  - id: furnace-king
    places: [1180, -2940, 4670, -6500]
    fromLevel: 14
    weight: 0.5
    roomM: 35
    all:
      - { squad: special, at: [30, 0], turn: 70 }
      - { prop: vent, spots: [[30, -11], [30, 11]], size: 2 }
      - { squad: prize, spots: [[42, -4], [42, 4]] }
      - { squad: loot, at: [47, 0] }
