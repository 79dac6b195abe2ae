ice:
  # Tanks and boats on the shore, with a gun on the slip.
  - id: whaling-station
    places: [-260, -800, 1650, 2350, -3810, -6490]
    roomM: 35
    all:
      - { prop: fuel-tank, at: [-18, -8] }
      - { prop: hut, at: [-16, 10] }
      - { prop: boat, at: [20, 0], turn: 60 }
      - { prop: piles, at: [16, -16], turn: 90 }
      - { squad: gun, at: [13, 14] }
      - { squad: hoard, at: [-14, 22] }
  # Lorries stand where they froze. A drone still escorts them.
  - id: frozen-convoy
    places: [990, 1930, 3860, -5300, -5990, 7220]
    roomM: 45
    all:
      - { prop: lorry-wreck, spots: [[-7, -34], [-7.5, -14], [-7, 6], [-7.5, 26]] }
      - { squad: loot, spots: [[-12, -24], [-12, -4], [-12, 16]], some: [2, 3] }
      - { squad: drone, at: [4, -40], patrol: [[4, 40]] }
  # Runners slide in circles round a prize.
  - id: skid-pan
    places: [650, -2020, 3190, 4360, 4930, 6290]
    roomM: 40
    all:
      - { squad: micro, at: [18, -18], patrol: [[48, -18], [48, 18], [18, 18]] }
      - { squad: micro, at: [48, 18], patrol: [[18, 18], [18, -18], [48, -18]] }
      - { squad: hoard, at: [33, 0] }
      - { prop: snow-pole, spots: [[27, -7], [39, -7], [27, 9], [39, 9]] }
  # Towers of ice hide guns until you are level with them.
  - id: serac-alley
    places: [-960, 2530, 4190, -5360, 6870]
    all:
      - { prop: shards, spots: [[10, -14], [-10, 10]], size: 1.3 }
      - { squad: sentry, at: [11, -2] }
      - { squad: gun, at: [-11, 22] }
      - { squad: loot, at: [9, 24] }
  # A drilling camp, far out on the ice.
  - id: ice-core-camp
    places: [750, 1400, -2290, -3030, 4640, -7100]
    offM: 115
    all:
      - { prop: mast, at: [0, 16] }
      - { prop: hut, spots: [[-12, 6], [12, 6]] }
      - { squad: hoard, at: [0, 2] }
      - { squad: nest, at: [0, -8] }
      - { squad: fuel, at: [-7, 14] }
  # A radar that is still defended.
  - id: early-warning
    places: [600, 1360, -3260, -4320, 6760, 7560]
    offM: 135
    roomM: 30
    all:
      - { prop: radome, at: [0, 18] }
      - { squad: heavy, at: [-13, 0] }
      - { squad: sentry, at: [13, 0] }
      - { squad: prize, spots: [[-3, 5], [3, 5]] }
      - { squad: loot, at: [0, 0] }
  # Blocks to weave through with no grip, under fire.
  - id: glare-ice-slalom
    places: [-400, -1170, 1780, 3080, 6590, 7140]
    roomM: 40
    all:
      - { prop: barrier, spots: [[-3.5, -30], [3.5, -6], [-3.5, 18]] }
      - { squad: gun, at: [12, 40] }
      - { squad: loot, spots: [[-10, -18], [10, 6], [-10, 30]], some: [1, 3] }
  # A shed over the road, with bombs waiting at its far end.
  - id: avalanche-shed
    places: [-1130, -2390, 4260, 5450, 6830]
    all:
      - { prop: hangar, spots: [[0, 0], [0, 14]], size: 1.25 }
      - { squad: bomb, spots: [[-11, 32], [11, 34]], some: [1, 2] }
      - { squad: loot, at: [-12, -14] }
  # Two guns side by side, high on the ice wall.
  - id: cornice-battery
    places: [1060, -2460, -4150, -5420, -6980]
    all:
      - { squad: gun, spots: [[19, 0], [19, 12]], up: 9 }
      - { squad: cache, at: [-10, 6] }
  # Something heavy keeps the road open, and closed.
  - id: snowplough
    places: [-1680, -2560, -3500, 4430, 5480, -6910]
    roomM: 50
    all:
      - { squad: brute, at: [0, 48], patrol: [[0, -48]] }
      - { prop: slab, spots: [[9, -10], [-9, 14]] }
      - { squad: loot, at: [10, 22] }
  # A ship's cargo, strewn over the shore.
  - id: container-spill
    places: [-360, 1620, 2260, -3410, -3910, 5130]
    roomM: 35
    all:
      - { prop: container, at: [12, -22], turn: 30 }
      - { prop: container, at: [22, -6], turn: -50 }
      - { prop: container-stack, at: [13, 14], turn: 10 }
      - { prop: container, at: [-13, 2], turn: 70 }
      - { squad: loot, spots: [[17, -13], [13, 0], [22, 12], [-12, 12], [20, 24]], some: [3, 5] }
  # Huts on the ice. One is a blind.
  - id: fishing-holes
    places: [-310, -880, -3540, 4100, 5100, -6420]
    all:
      - { prop: hut, spots: [[18, -16], [26, 4], [16, 20]] }
      - { squad: sentry, spots: [[12, -8], [19, 7], [10, 26]], some: [1, 1] }
      - { squad: loot, spots: [[24, -10], [24, 16]], some: [1, 2] }
  # Drones wait in a line abreast, across the road.
  - id: white-out
    places: [-1220, 2320, 3110, 4050, -6240, 7370]
    all:
      - { squad: drone, spots: [[-14, 10], [0, 14], [14, 10]], some: [2, 3] }
      - { prop: snow-pole, spots: [[-18, 0], [18, 0]] }
      - { squad: loot, at: [12, 24] }
  # A wall of teeth at the foot of a slope too slippery to stop on.
  - id: downhill-trap
    places: [1500, -2930, -4480, -5610, -7430]
    all:
      - { prop: tooth, spots: [[-1, 48], [-4.5, 48], [-8, 48], [-11.5, 48]] }
      - { squad: sentry, at: [-7, 56] }
      - { squad: fuel, at: [-3, 54] }
      - { squad: loot, at: [14, 52] }
  # Everything that missed this bend is still there.
  - id: bend-of-wrecks
    places: [1310, 2800, -3370, -4520, -5160, 5760]
    all:
      - { squad: wreck, spots: [[-12, -12], [-14, 2], [-12, 16]], turn: -40 }
      - { prop: car-wreck, at: [-21, -4], turn: 80 }
      - { squad: loot, spots: [[-19, -14], [-22, 8], [-18, 22]], some: [2, 3] }
  # A frontier that nobody is left to cross.
  - id: border-post
    places: [700, -1550, -2060, 4990, -5820, -7020]
    all:
      - { prop: gantry, at: [0, 0], size: 1.1 }
      - { prop: watchtower, spots: [[-14, 4], [14, 4]] }
      - { squad: nest, at: [-11, 18] }
      - { squad: redoubt, at: [12, 22] }
      - { squad: cache, at: [19, 10] }
  # A bomber came down on the snow. Scavengers found it first.
  - id: plane-down
    places: [-500, -2100, 3150, 4450, 4960, 6090]
    all:
      - { prop: bomber-wreck, at: [34, 0], turn: -60, size: 1.2 }
      - { squad: hoard, at: [24, -16] }
      - { squad: rider, at: [18, 16] }
      - { between: [0, 1], of: [{ squad: micro, at: [44, -18] }] }
  # Drums under a flag, for a party that never came back.
  - id: fuel-cache
    places: [-1730, -2750, 3670, -5050, -6030, 7400]
    all:
      - { prop: snow-pole, at: [14, 0] }
      - { prop: drums, at: [16, 3] }
      - { squad: fuel, spots: [[11, -3], [12, 4]] }
      - { squad: loot, spots: [[17, -4], [20, 1]], some: [1, 2] }
  # A long gun fires from behind a berg.
  - id: berg-mortar
    places: [-450, -1970, 3230, -4830, -6350]
    all:
      - { prop: shards, at: [34, -4], size: 2.4 }
      - { squad: mortar, at: [50, 10] }
      - { squad: sentry, at: [20, 16] }
      - { squad: prize, at: [48, 18] }
  # A string of runners, in harness.
  - id: sled-dogs
    places: [-920, -2600, -3590, -4290, -5710, -6640]
    roomM: 45
    all:
      - {
          squad: micro,
          spots: [[2.5, 44], [2.5, 36], [2.5, 28], [2.5, 20]],
          some: [2, 4],
          patrol: [[2.5, -48]],
        }
  # Walls of ice round a heavy gun.
  - id: ice-fort
    places: [-2210, 3000, -3710, 6540, 7060, 7610]
    fromLevel: 8
    roomM: 35
    all:
      - { prop: fin, at: [19, -11], turn: 60 }
      - { prop: fin, at: [19, 13], turn: -60 }
      - { prop: fin, at: [38, 0] }
      - { squad: heavy, at: [26, 0] }
      - { squad: sentry, spots: [[12, -20], [12, 22]], some: [0, 2] }
      - { squad: hoard, at: [30, 20] }
  # A ramp towards a line of prizes. Stopping is the hard part.
  - id: ski-jump
    places: [-850, -2150, 3630, -4690, 5960, -7260]
    all:
      - { prop: ramp, at: [-13, -20], size: 1.3 }
      - { squad: prize, at: [-13, 14] }
      - { squad: loot, spots: [[-13, 20], [-13, 26]], some: [1, 2] }
      - { prop: shards, at: [-13, 42] }
  # Pickets in echelon, facing south.
  - id: northern-picket
    places: [1440, -3980, 5660, -6190, -6730, 7300]
    direction: forward
    mirrors: false
    all:
      - { squad: nest, at: [-11, -20] }
      - { squad: nest, at: [12, 0] }
      - { squad: redoubt, at: [-13, 22] }
      - { squad: loot, at: [16, 8] }
  # Three tents and a cross, and a machine that stood guard.
  - id: last-camp
    places: [2890, 3760, 4540, 5540, 6690, -7470]
    direction: reverse
    all:
      - { prop: tent, spots: [[14, -6], [20, 2], [13, 8]] }
      - { prop: cross, at: [9, 14] }
      - { squad: rider, at: [-11, 10] }
      - { squad: cache, at: [21, -8] }
  # A station on the rise sends up drones in place of balloons.
  - id: weather-station
    places: [-1480, 2970, -4400, -5590, 7510]
    all:
      - { prop: radome, at: [22, 0], size: 0.5 }
      - { prop: mast, at: [16, 10] }
      - { squad: drone, spots: [[12, -10], [28, 12]], some: [1, 2] }
      - { squad: cache, at: [14, -3] }
  # Two riders wait behind walls, one on each side.
  - id: pincer
    places: [1270, -2860, 3450, 4590, -5230, -7180]
    fromLevel: 8
    all:
      - { prop: blast-wall, spots: [[16, -6], [-16, -6]], turn: 90 }
      - { squad: rider, spots: [[17, 2], [-17, 2]] }
      - { squad: loot, spots: [[10, 18], [-10, 18]] }
  # The lord of the ice, doing laps of a treasure.
  - id: ice-baron
    places: [550, 2040, 3300, 4360, -4880, 6140]
    fromLevel: 8
    weight: 0.5
    roomM: 40
    all:
      - { squad: special, at: [18, -24], patrol: [[52, -24], [52, 24], [18, 24]] }
      - { squad: hoard, at: [35, 0] }
      - { prop: shards, at: [35, 12] }
