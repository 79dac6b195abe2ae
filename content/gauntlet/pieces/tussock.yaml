tussock:
  # The way into the firing range is still barred.
  - id: range-gate
    places: [810, 1410, -3260, 4650, -5290, -6540]
    all:
      - { prop: gantry, at: [0, 0] }
      - { prop: barrier, at: [-3, 6] }
      - { prop: barrier, at: [4, 26] }
      - { prop: hut, at: [15, 8] }
      - { squad: nest, at: [-12, 16] }
      - { squad: sentry, at: [12, 32] }
      - { squad: loot, at: [15, 16] }
  # Old targets rust in rows. Not all of them are dead.
  - id: tank-graveyard
    places: [-330, 870, -2910, -5860, 6660, 7340]
    roomM: 45
    all:
      - { prop: tank-hulk, spots: [[20, -24], [36, -20], [22, 0], [40, 4], [24, 26], [42, 28]], turn: 70 }
      - { squad: gun, spots: [[30, -10], [32, 14]], some: [1, 2] }
      - { squad: loot, spots: [[28, 4], [48, -8], [14, 12], [34, 36]], some: [2, 4] }
  # Three pits abreast, far back from the road.
  - id: gun-line
    places: [980, 3000, 3980, 4510, 5810, -7270]
    roomM: 40
    all:
      - { squad: redoubt, spots: [[38, -22], [42, 0], [38, 22]], some: [2, 3], turn: 60 }
      - { prop: tent, at: [56, 0] }
      - { squad: cache, at: [52, 10] }
  # A missile that was never fired, and its guards.
  - id: missile-site
    places: [-760, 2280, -3610, -5200, -6320, 6870]
    offM: 140
    all:
      - { prop: missile, at: [0, 12] }
      - { prop: blast-wall, spots: [[-12, 12], [12, 12]] }
      - { squad: nest, spots: [[-12, -6], [12, -6]], some: [1, 2] }
      - { squad: hoard, at: [0, -2] }
  # A mast on a knoll, with a drone on its rounds.
  - id: radio-hill
    places: [-630, 2790, -3790, 4680, 6290, 6920]
    offM: 110
    all:
      - { prop: mast, at: [0, 14] }
      - { prop: hut, at: [10, 10] }
      - { squad: drone, at: [-14, -8], patrol: [[-14, 22], [18, 22], [18, -8]] }
      - { squad: prize, at: [-5, 6] }
      - { squad: loot, at: [3, 2] }
  # Boulders from a mudflow squeeze the road under a gun.
  - id: lahar-narrows
    places: [-1590, -3510, -4880]
    all:
      - { prop: rockfall, at: [5, -8], size: 1.4 }
      - { prop: rockfall, at: [-5, 16], size: 1.4 }
      - { squad: gun, at: [-17, 28], up: 5 }
      - { squad: loot, at: [9, 4] }
  # A raider leads two runners up and down the road.
  - id: ration-run
    places: [1190, 1830, 3460, 5090, 6180, 6980]
    roomM: 55
    all:
      - { squad: rider, at: [-2.5, 50], patrol: [[-2.5, -50]] }
      - { squad: micro, spots: [[2.5, 38], [2.5, 28]], some: [1, 2], patrol: [[2.5, -55]] }
  # A heavy gun on the skyline, with a long view both ways.
  - id: skyline-sniper
    places: [720, 3850, 5160, 5710, -6450, 7380]
    all:
      - { squad: heavy, at: [20, 0], up: 4 }
      - { prop: tor, at: [31, 6] }
      - { squad: cache, at: [12, -16] }
  # Runners wait in the dip behind the rise.
  - id: dead-ground
    places: [-360, 2020, -3690, 5130, 6410, -7210]
    all:
      - { squad: micro, spots: [[-9, 38], [9, 42], [-13, 48]], some: [2, 3] }
      - { prop: hedgehog, spots: [[8, 24], [-8, 26]] }
      - { squad: fuel, at: [14, 50] }
  # Crates lie among the crosses. The mines have wheels.
  - id: minefield
    places: [-590, -1320, -2380, -3650, -4820, 5500]
    all:
      - { prop: cross, spots: [[10, -16], [16, -4], [11, 10], [22, 8], [24, -14]] }
      - { squad: loot, spots: [[16, -11], [17, 4], [28, -2]], some: [2, 3] }
      - { squad: bomb, spots: [[30, 10], [32, -12]], some: [1, 2] }
  # A strip beside the road, a hangar, and the last bomber.
  - id: airstrip
    places: [-470, 1080, -2050, 2740, -4070, -5680]
    roomM: 50
    all:
      - { prop: bomber-wreck, at: [34, -22], turn: 15 }
      - { prop: hangar, at: [38, 22] }
      - { squad: drone, spots: [[18, -35], [22, -42]], some: [1, 2], patrol: [[18, 40]] }
      - { squad: hoard, at: [38, 20] }
      - { squad: fuel, at: [26, 4] }
  # A ring of barriers that once held wild horses holds stores.
  - id: horse-muster
    places: [-1880, 2570, 4420, -5330, 6120, -7090]
    all:
      - { prop: barrier, spots: [[22, 9], [22, -9]] }
      - { prop: barrier, at: [31, 0], turn: 90 }
      - { squad: hoard, at: [22, -1] }
      - { prop: tent, at: [22, 18] }
  # A long gun behind a wall, and a spotter by the road.
  - id: mortar-pits
    places: [-550, -2180, 2690, 4330, -5380, 6790]
    all:
      - { prop: blast-wall, at: [36, 0] }
      - { squad: mortar, at: [46, 0] }
      - { prop: watchtower, at: [11, -14] }
      - { squad: sentry, at: [12, -4] }
      - { squad: fuel, at: [46, 7] }
  # Light guns, one after another along the verge.
  - id: slit-trench
    places: [1630, -3210, -4130, 4710, 5740, -7050]
    roomM: 35
    all:
      - { squad: nest, spots: [[11, -28], [12, 0], [11, 28]], some: [2, 3] }
      - { squad: loot, at: [17, 14] }
  # Gates that closed the road in winter, with a gun behind each post.
  - id: snow-gates
    places: [-1500, 3420, -5020]
    all:
      - { prop: gate, at: [0, 0] }
      - { squad: sentry, spots: [[-10, 12], [10, 12]] }
      - { squad: prize, at: [12, 22] }
  # Linesmen's lorries, where the wires came down.
  - id: fallen-line
    places: [510, -3150, -4230, -4790, 5910, 6760]
    all:
      - { prop: lorry-wreck, at: [12, -6], turn: -25 }
      - { prop: lorry-wreck, at: [-13, 10], turn: 160 }
      - { prop: drums, at: [10, 6] }
      - { squad: cache, at: [-12, -4] }
  # Rows of tents, and nobody to guard them.
  - id: field-hospital
    places: [1730, 2330, 2870, 5250, -6500, 7130]
    offM: 80
    all:
      - { prop: tent, spots: [[-12, -4], [-12, 6], [12, -4], [12, 6]] }
      - { prop: cross, spots: [[-3, 18], [0, 18], [3, 18]] }
      - { squad: loot, spots: [[0, 0], [-4, 6], [4, 6], [0, 11]], some: [3, 4] }
  # The guns stand much too near the fuel.
  - id: fuel-dump
    places: [1230, 2230, 3090, -4370, -5460, 6630]
    all:
      - { prop: fuel-tank, at: [30, 0] }
      - { squad: fuel, spots: [[18, -9], [18, 9], [21, 0]] }
      - { squad: sentry, spots: [[14, -12], [14, 12]] }
      - { squad: loot, at: [24, 14] }
  # Riders circle the basin.
  - id: wolf-pack
    places: [-260, -900, 2130, 3050, -3900, 5770]
    fromLevel: 5
    roomM: 40
    all:
      - { squad: rider, at: [18, -35], patrol: [[50, -20], [50, 25], [18, 35]] }
      - { between: [0, 1], of: [{ squad: rider, at: [50, 25], patrol: [[18, 35], [18, -35], [50, -20]] }] }
      - { prop: tor, at: [34, 0] }
      - { squad: cache, at: [34, 12] }
  # A post on the inside of the bend sees both arms of it.
  - id: switchback-post
    places: [1110, 1680, -3320, 4590, 6230]
    all:
      - { prop: watchtower, at: [17, 0] }
      - { squad: gun, at: [10, -8] }
      - { squad: sentry, at: [10, 10] }
      - { squad: cache, at: [22, 6] }
  # Boards for gunnery practice. One of them shoots back.
  - id: target-row
    places: [-400, 1270, -2630, -4550, 5420, 6820]
    roomM: 35
    all:
      - { prop: billboard, spots: [[24, -24], [26, 0], [24, 24]], turn: 70 }
      - { squad: gun, spots: [[32, -24], [34, 0], [32, 24]], some: [1, 1] }
      - { squad: loot, spots: [[17, -12], [17, 12]], some: [1, 2] }
  # Two bunkers cover each other, against the south.
  - id: bunker-pair
    places: [-930, -1780, -2950, -3950, 4460, 6690]
    direction: forward
    mirrors: false
    all:
      - { prop: bunker, spots: [[-18, 8], [18, 14]] }
      - { squad: gun, at: [-12, 0] }
      - { squad: sentry, at: [12, 6] }
      - { prop: tooth, spots: [[-8, -16], [-12, -16], [8, -12], [12, -12]] }
      - { squad: loot, at: [-18, 17] }
  # Wrecks are strewn where a column scattered. Drones pick over them.
  - id: broken-retreat
    places: [1030, -2660, 3740, 6060, 6570, 7170]
    direction: reverse
    roomM: 35
    all:
      - { squad: wreck, spots: [[10, -22], [-11, -6], [14, 10], [-10, 26]], turn: 40 }
      - { squad: drone, spots: [[0, -20], [6, 30]], some: [1, 2] }
      - { squad: loot, spots: [[17, -14], [-17, 6], [20, 20]], some: [1, 3] }
  # The drivers' school: two ramps, with prizes for distance.
  - id: jump-course
    places: [-1140, 2830, -3370, 4760, -6010, -6600]
    roomM: 35
    all:
      - { prop: ramp, spots: [[12, -30], [12, 14]] }
      - { squad: loot, spots: [[12, -8], [12, -2], [12, 36], [12, 42]], some: [2, 4] }
  # A tank waits behind a bank for whatever tops the rise.
  - id: hull-down
    places: [-700, 1930, 4010, 5170, -6430, 7300]
    fromLevel: 5
    all:
      - { squad: brute, at: [13, 40] }
      - { prop: sandbags, at: [13, 33] }
      - { prop: sandbags, at: [-12, 36] }
      - { squad: cache, at: [-12, 40] }
  # A hut with a light still on.
  - id: shepherds-hut
    places: [670, -1360, 1980, -2520, 4280, 6350]
    all:
      - { prop: hut, at: [16, 0], turn: 90 }
      - { prop: car-wreck, at: [12, 9], turn: 30 }
      - { squad: loot, spots: [[11, -7], [22, 8]], some: [1, 2] }
  # The paymaster still makes the rounds.
  - id: paymaster
    places: [-1460, 2080, -3560, 4180, 4950, 5960]
    fromLevel: 5
    weight: 0.5
    roomM: 50
    all:
      - { squad: special, at: [0, 45], patrol: [[0, -45]] }
      - { squad: prize, at: [10, 0] }
      - { prop: gantry, at: [0, -20] }
