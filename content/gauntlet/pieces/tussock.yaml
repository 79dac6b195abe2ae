tussock:
  # The way into the firing range is still barred.
  - id: range-gate
    places: [1250, 2220, 2750, 4410, 5930, 6510]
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
    places: [-480, 1980, -2830, 4030, 5730, -7050]
    roomM: 45
    all:
      - { prop: tank-hulk, spots: [[20, -24], [36, -20], [22, 0], [40, 4], [24, 26], [42, 28]], turn: 70 }
      - { squad: gun, spots: [[30, -10], [32, 14]], some: [1, 2] }
      - { squad: loot, spots: [[28, 4], [48, -8], [14, 12], [34, 36]], some: [2, 4] }
  # Three pits abreast, far back from the road.
  - id: gun-line
    places: [-420, 980, 3010, -4170, 5830, -7270]
    roomM: 40
    all:
      - { squad: redoubt, spots: [[38, -22], [42, 0], [38, 22]], some: [2, 3], turn: 60 }
      - { prop: tent, at: [56, 0] }
      - { squad: cache, at: [52, 10] }
  # A missile that was never fired, and its guards.
  - id: missile-site
    places: [-590, 2270, 3850, 4850, -5400, 7170]
    offM: 140
    all:
      - { prop: missile, at: [0, 12] }
      - { prop: blast-wall, spots: [[-12, 12], [12, 12]] }
      - { squad: nest, spots: [[-12, -6], [12, -6]], some: [1, 2] }
      - { squad: hoard, at: [0, -2] }
  # A mast on a knoll, with a drone on its rounds.
  - id: radio-hill
    places: [920, -2530, 3720, -5220, -5780, 6730]
    offM: 110
    all:
      - { prop: mast, at: [0, 14] }
      - { prop: hut, at: [10, 10] }
      - { squad: drone, at: [-14, -8], patrol: [[-14, 22], [18, 22], [18, -8]] }
      - { squad: prize, at: [-5, 6] }
      - { squad: loot, at: [3, 2] }
  # Boulders from a mudflow squeeze the road under a gun.
  - id: lahar-narrows
    places: [-1510, -3610, 4970]
    all:
      - { prop: rockfall, at: [5, -8], size: 1.4 }
      - { prop: rockfall, at: [-5, 16], size: 1.4 }
      - { squad: gun, at: [-17, 28], up: 5 }
      - { squad: loot, at: [9, 4] }
  # A raider leads two runners up and down the road.
  - id: ration-run
    places: [-840, -1560, -2460, 3540, -4530, -5340]
    roomM: 55
    all:
      - { squad: rider, at: [-2.5, 50], patrol: [[-2.5, -50]] }
      - { squad: micro, spots: [[2.5, 38], [2.5, 28]], some: [1, 2], patrol: [[2.5, -55]] }
  # A heavy gun on the skyline, with a long view both ways.
  - id: skyline-sniper
    places: [-700, -2490, 3990, -5180, -5700, -6440]
    all:
      - { squad: heavy, at: [20, 0], up: 4 }
      - { prop: tor, at: [31, 6] }
      - { squad: cache, at: [12, -16] }
  # Runners wait in the dip behind the rise.
  - id: dead-ground
    places: [730, -2080, 3920, -5160, 6430, -7210]
    all:
      - { squad: micro, spots: [[-9, 38], [9, 42], [-13, 48]], some: [2, 3] }
      - { prop: hedgehog, spots: [[8, 24], [-8, 26]] }
      - { squad: fuel, at: [14, 50] }
  # Crates lie among the crosses. The mines have wheels.
  - id: minefield
    places: [-1710, 2570, -3650, -5460, 6580, 7090]
    all:
      - { prop: cross, spots: [[10, -16], [16, -4], [11, 10], [22, 8], [24, -14]] }
      - { squad: loot, spots: [[16, -11], [17, 4], [28, -2]], some: [2, 3] }
      - { squad: bomb, spots: [[30, 10], [32, -12]], some: [1, 2] }
  # A strip beside the road, a hangar, and the last bomber.
  - id: airstrip
    places: [-450, -1120, 2930, -3950, -6040, -7390]
    roomM: 50
    all:
      - { prop: bomber-wreck, at: [34, -22], turn: 15 }
      - { prop: hangar, at: [38, 22] }
      - { squad: drone, spots: [[18, -35], [22, -42]], some: [1, 2], patrol: [[18, 40]] }
      - { squad: hoard, at: [38, 20] }
      - { squad: fuel, at: [26, 4] }
  # A ring of barriers that once held wild horses holds stores.
  - id: horse-muster
    places: [-870, 2320, 4300, -5250, -6360, -6910]
    all:
      - { prop: barrier, spots: [[22, 9], [22, -9]] }
      - { prop: barrier, at: [31, 0], turn: 90 }
      - { squad: hoard, at: [22, -1] }
      - { prop: tent, at: [22, 18] }
  # A long gun behind a wall, and a spotter by the road.
  - id: mortar-pits
    places: [530, 2170, 3100, -4440, -5530, -6780]
    all:
      - { prop: blast-wall, at: [36, 0] }
      - { squad: mortar, at: [46, 0] }
      - { prop: watchtower, at: [11, -14] }
      - { squad: sentry, at: [12, -4] }
      - { squad: fuel, at: [46, 7] }
  # Light guns, one after another along the verge.
  - id: slit-trench
    places: [-280, 1670, 3240, -4710, -5430, -6200]
    roomM: 35
    all:
      - { squad: nest, spots: [[11, -28], [12, 0], [11, 28]], some: [2, 3] }
      - { squad: loot, at: [17, 14] }
  # Gates that closed the road in winter, with a gun behind each post.
  - id: snow-gates
    places: [1620, -3390, 5060]
    all:
      - { prop: gate, at: [0, 0] }
      - { squad: sentry, spots: [[-10, 12], [10, 12]] }
      - { squad: prize, at: [12, 22] }
  # Linesmen's lorries, where the wires came down.
  - id: fallen-line
    places: [-1350, 3290, 3880, 4780, -5310, -7020]
    all:
      - { prop: lorry-wreck, at: [12, -6], turn: -25 }
      - { prop: lorry-wreck, at: [-13, 10], turn: 160 }
      - { prop: drums, at: [10, 6] }
      - { squad: cache, at: [-12, -4] }
  # Rows of tents, and nobody to guard them.
  - id: field-hospital
    places: [2370, 3050, 3820, 4810, -6310, 7130]
    offM: 80
    all:
      - { prop: tent, spots: [[-12, -4], [-12, 6], [12, -4], [12, 6]] }
      - { prop: cross, spots: [[-3, 18], [0, 18], [3, 18]] }
      - { squad: loot, spots: [[0, 0], [-4, 6], [4, 6], [0, 11]], some: [3, 4] }
  # The guns stand much too near the fuel.
  - id: fuel-dump
    places: [640, 1210, -2970, -4650, 5680, -6870]
    all:
      - { prop: fuel-tank, at: [30, 0] }
      - { squad: fuel, spots: [[18, -9], [18, 9], [21, 0]] }
      - { squad: sentry, spots: [[14, -12], [14, 12]] }
      - { squad: loot, at: [24, 14] }
  # Riders circle the basin.
  - id: wolf-pack
    places: [330, -2050, -2860, -4230, 5880, 7250]
    fromLevel: 5
    roomM: 40
    all:
      - { squad: rider, at: [18, -35], patrol: [[50, -20], [50, 25], [18, 35]] }
      - { between: [0, 1], of: [{ squad: rider, at: [50, 25], patrol: [[18, 35], [18, -35], [50, -20]] }] }
      - { prop: tor, at: [34, 0] }
      - { squad: cache, at: [34, 12] }
  # A post on the inside of the bend sees both arms of it.
  - id: switchback-post
    places: [1300, -1860, 3190, 4590, -6140]
    all:
      - { prop: watchtower, at: [17, 0] }
      - { squad: gun, at: [10, -8] }
      - { squad: sentry, at: [10, 10] }
      - { squad: cache, at: [22, 6] }
  # Boards for gunnery practice. One of them shoots back.
  - id: target-row
    places: [-1170, 1800, -2790, 4350, -5280, 6170]
    roomM: 35
    all:
      - { prop: billboard, spots: [[24, -24], [26, 0], [24, 24]], turn: 70 }
      - { squad: gun, spots: [[32, -24], [34, 0], [32, 24]], some: [1, 1] }
      - { squad: loot, spots: [[17, -12], [17, 12]], some: [1, 2] }
  # Two bunkers cover each other, against the south.
  - id: bunker-pair
    places: [-2120, 3140, -4470, 5110, 6090, 6940]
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
    places: [760, -2020, -3760, -4680, 5990, 6810]
    direction: reverse
    roomM: 35
    all:
      - { squad: wreck, spots: [[10, -22], [-11, -6], [14, 10], [-10, 26]], turn: 40 }
      - { squad: drone, spots: [[0, -20], [6, 30]], some: [1, 2] }
      - { squad: loot, spots: [[17, -14], [-17, 6], [20, 20]], some: [1, 3] }
  # The drivers' school: two ramps, with prizes for distance.
  - id: jump-course
    places: [-810, -1750, 2720, 5490, -6250, 6980]
    roomM: 35
    all:
      - { prop: ramp, spots: [[12, -30], [12, 14]] }
      - { squad: loot, spots: [[12, -8], [12, -2], [12, 36], [12, 42]], some: [2, 4] }
  # A tank waits behind a bank for whatever tops the rise.
  - id: hull-down
    places: [-670, -1930, 3690, 5140, -6410, -7290]
    fromLevel: 5
    all:
      - { squad: brute, at: [13, 40] }
      - { prop: sandbags, at: [13, 33] }
      - { prop: sandbags, at: [-12, 36] }
      - { squad: cache, at: [-12, 40] }
  # A hut with a light still on.
  - id: shepherds-hut
    places: [-380, 1900, -2420, -3340, -5370, -6840]
    all:
      - { prop: hut, at: [16, 0], turn: 90 }
      - { prop: car-wreck, at: [12, 9], turn: 30 }
      - { squad: loot, spots: [[11, -7], [22, 8]], some: [1, 2] }
  # The paymaster still makes the rounds.
  - id: paymaster
    places: [-1400, 3470, 4380, 4910, -6480, -7340]
    fromLevel: 5
    weight: 0.5
    roomM: 50
    all:
      - { squad: special, at: [0, 45], patrol: [[0, -45]] }
      - { squad: prize, at: [10, 0] }
      - { prop: gantry, at: [0, -20] }
