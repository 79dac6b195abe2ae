gorge:
  # Two barriers make a dog-leg under the gun of the old toll house.
  - id: toll-bar
    places: [720, -1940, -3510, 5110, -6960]
    all:
      - { prop: barrier, spots: [[-3, 0], [-7, 0]] }
      - { prop: barrier, spots: [[3.5, 20], [7.5, 20]] }
      - { prop: hut, at: [13, 8] }
      - { squad: nest, at: [-10, 28] }
      - { squad: cache, at: [13, 16] }
  # A gun on a ledge sees the whole length of the narrows.
  - id: eagles-nest
    places: [750, 2000, 3390, 5270, 6880]
    all:
      - { squad: gun, at: [16, 10], up: 8 }
      - { prop: sandbags, at: [16, 5], up: 8 }
      - { squad: loot, spots: [[-8, 20], [-8, 25]], some: [1, 2] }
  # A gun on each wall. Stopping between them is the mistake.
  - id: crossfire-ledges
    places: [680, -1900, 3550, -5150, 6800]
    fromLevel: 2
    all:
      - { squad: sentry, at: [-16, -8], up: 6 }
      - { squad: sentry, at: [16, 14], up: 7 }
      - { prop: car-wreck, at: [7, 2], turn: 20 }
      - { squad: loot, at: [-7, 6] }
  # Half the road is buried, and something waits behind the heap.
  - id: rockfall
    places: [-1790, 3680, 4220, 5020, -5610, 6840]
    all:
      - { prop: rockfall, at: [-4, 0], size: 1.6 }
      - { prop: boulder, at: [-9, 4], size: 2 }
      - { prop: slab, at: [-12, -3] }
      - { either: [{ squad: sentry, at: [-5, 14] }, { squad: micro, at: [-5, 14] }] }
      - { squad: loot, at: [9, 10] }
  # A convoy died here nose to tail, with its loads still beside it.
  - id: burnt-convoy
    places: [-1860, 2370, -3640, 4620, -5760, -6650]
    roomM: 40
    all:
      - { prop: lorry-wreck, spots: [[7, -30], [7.5, -8], [8, 16]], turn: 8 }
      - { prop: tank-hulk, at: [-7, 32], turn: -30 }
      - { squad: loot, spots: [[12, -22], [12, 2], [12, 24], [-9, 8]], some: [2, 4] }
  # Crates in the road, and runners behind the rocks.
  - id: baited-lorry
    places: [390, -1290, 2400, 2980, 4720, -6430]
    all:
      - { prop: lorry-wreck, at: [6.5, 6], turn: 35 }
      - { squad: cache, at: [-1, 0] }
      - { prop: fin, spots: [[18, 14], [-18, 18]] }
      - { squad: micro, spots: [[24, 16], [-24, 20]], some: [1, 2] }
    triggers:
      - { id: bait, when: { near: 110 }, do: [say: too-kind] }
  # A filling station. Its drums still burn well.
  - id: last-fuel
    places: [-1370, -2500, -4180, -5910, -6510, 7140]
    all:
      - { prop: canopy, at: [13, 0] }
      - { prop: hut, at: [25, 2] }
      - { prop: billboard, at: [12, -26] }
      - { squad: fuel, spots: [[17, -4], [17, 4]] }
      - { squad: sentry, at: [19, 11] }
      - { squad: loot, at: [22, -8] }
    triggers:
      - { id: drums, when: { near: 110 }, do: [say: drums] }
  # Tents up a side canyon, with what the prospectors found.
  - id: prospectors-camp
    places: [1140, -2640, 4260, -5420, -6020, -7360]
    offM: 95
    all:
      - { prop: tent, spots: [[-11, 2], [11, 4]] }
      - { prop: water-tower, at: [0, 18] }
      - { squad: hoard, at: [0, 3] }
      - { prop: drums, at: [-8, 10] }
      - { squad: sentry, at: [9, -9] }
  # The winding gear has gone, but the ore wagons are full.
  - id: mine-head
    places: [-2210, -3060, 3970, 4670, 6730, 7580]
    offM: 120
    all:
      - { prop: hangar, at: [0, 14] }
      - { prop: wagon, at: [-14, 0], turn: 10 }
      - { prop: wagon, at: [14, 2], turn: -20 }
      - { squad: prize, spots: [[0, 12], [0, 17]], some: [1, 2] }
      - { squad: loot, spots: [[-9, -3], [9, -3]] }
      - { squad: redoubt, at: [0, -3] }
  # Drones circle a water tower, like vultures.
  - id: drone-roost
    places: [-260, 3220, -3910, -4930, -6470, 7290]
    all:
      - { prop: water-tower, at: [22, 0] }
      - { squad: drone, at: [10, -12], patrol: [[34, -12], [34, 12], [10, 12]] }
      - { between: [0, 1], of: [{ squad: drone, at: [34, 12], patrol: [[10, 12], [10, -12], [34, -12]] }] }
      - { squad: loot, at: [22, 7] }
  # The gun is just past the crest, where it cannot be seen until too late.
  - id: over-the-brow
    places: [-950, 2180, 4020, 7430]
    all:
      - { squad: nest, at: [8, 34] }
      - { prop: hedgehog, spots: [[-7, 20], [-9, 26]] }
      - { squad: loot, at: [12, 38] }
  # A pillbox commands the outside of the bend.
  - id: pillbox-bend
    places: [-450, 1830, 3020, 3590, -4990, 6580]
    all:
      - { prop: bunker, at: [-19, 8] }
      - { squad: gun, at: [-12, 0] }
      - { prop: tooth, spots: [[-8, -14], [-11, -12], [-14, -10]] }
      - { squad: cache, at: [-18, 17] }
  # Runners race up and down, one each way.
  - id: road-runners
    places: [-330, -1410, 3730, 4290, -5710, 7470]
    roomM: 45
    all:
      - { squad: micro, at: [2.5, -45], patrol: [[2.5, 50]] }
      - { squad: micro, at: [-2.5, 50], patrol: [[-2.5, -45]] }
      - { prop: car-wreck, at: [-9, 0], turn: 70 }
  # One street of ruins, with a gun at the end of an alley.
  - id: ghost-town
    places: [-1250, -2550, 4480, -6170]
    roomM: 40
    all:
      - { prop: ruin-corner, spots: [[13, -24], [14, 0], [13, 24]] }
      - { prop: ruin-corner, spots: [[-13, -12], [-14, 14]], turn: 180 }
      - { prop: water-tower, at: [-28, 0] }
      - { squad: sentry, spots: [[24, 12], [-23, -22]], some: [1, 2] }
      - { squad: loot, spots: [[22, -12], [-22, 24], [21, 30], [-19, 1]], some: [2, 4] }
  # A belt of concrete teeth, with one gap that is covered.
  - id: dragons-teeth
    places: [-1100, 2240, 2950, -3770, -6380, 7500]
    all:
      - {
          prop: tooth,
          spots:
            [
              [-5, 0],
              [-8.5, 0],
              [-12, 0],
              [-15.5, 0],
              [-19, 0],
              [5.5, 0],
              [9, 0],
              [12.5, 0],
              [16, 0],
              [19.5, 0],
            ],
        }
      - { squad: gun, at: [11, 24] }
      - { squad: loot, at: [-10, 8] }
  # Scrap among the hoodoos, and a drone that knows the way through.
  - id: hoodoo-maze
    places: [1330, 2760, 4330, -6120]
    roomM: 35
    all:
      - { prop: hoodoo, spots: [[22, -14], [38, -6], [24, 12], [44, 16], [54, -12]], size: 1.3 }
      - { squad: loot, spots: [[31, 2], [46, 2], [34, 20]], some: [2, 3] }
      - { squad: drone, at: [14, -24], patrol: [[14, 24]] }
  # Somebody built a ramp over the wrecks. The landing is paid for.
  - id: stunt-ramp
    places: [-1210, -2810, -4100, -4900, 5970, -7200]
    all:
      - { prop: ramp, at: [11, -14] }
      - { prop: car-wreck, spots: [[11, -4], [11, -1]], turn: 90 }
      - { squad: loot, spots: [[11, 18], [11, 24], [11, 30]], some: [2, 3] }
  # Crosses by a tank, and the crew's kit.
  - id: soldiers-graves
    places: [-360, -1050, -1640, 2290, 3870, -4960]
    all:
      - { prop: tank-hulk, at: [14, 0], turn: 50 }
      - { prop: cross, spots: [[9, 6], [11, 7], [13, 8], [15, 9]] }
      - { squad: loot, spots: [[18, -7], [20, 6]], some: [1, 2] }
  # Guns fire through the gaps in a stranded train.
  - id: rail-siding
    places: [550, -2150, -4140, 4770, -5490, 7230]
    roomM: 35
    all:
      - { prop: wagon, spots: [[14, -24], [14, -6], [14, 12], [14, 30]] }
      - { squad: sentry, spots: [[21, -15], [21, 3], [21, 21]], some: [1, 2] }
      - { squad: loot, spots: [[20, -5], [20, 30]], some: [1, 2] }
  # A long gun on a butte in the middle of the bowl.
  - id: mortar-butte
    places: [1170, 2600, 4520, -6070]
    fromLevel: 2
    all:
      - { squad: mortar, at: [44, 0], up: 9 }
      - { prop: mast, at: [48, 7], up: 9 }
      - { squad: cache, at: [26, -8] }
      - { prop: slab, at: [24, 6] }
  # One driver still keeps this stretch.
  - id: lone-raider
    places: [-610, -3320, -5060, 5660, 6550, 7170]
    fromLevel: 2
    roomM: 45
    all:
      - { squad: rider, at: [0, 45], patrol: [[0, -45]] }
      - { prop: tent, at: [14, 40] }
      - { squad: loot, at: [13, 33] }
  # A gatehouse that was built to stop whatever came up the gorge.
  - id: dam-gate
    places: [-700, -2060, 3370, -5210, 6920]
    fromLevel: 3
    direction: forward
    mirrors: false
    all:
      - { prop: gate, at: [0, 0] }
      - { squad: heavy, at: [8, 22] }
      - { prop: barrier, at: [-5, -16] }
      - { squad: cache, at: [-10, 14] }
  # Dug in to cover a retreat, behind a line of hulks.
  - id: rear-guard
    places: [1000, -1580, 2870, -3800, -5810, 7390]
    direction: reverse
    all:
      - { prop: tank-hulk, at: [9, 0], turn: 80 }
      - { prop: tank-hulk, at: [-9, 6], turn: -70 }
      - { squad: sentry, spots: [[10, 8], [-10, 14]], some: [1, 2] }
      - { squad: fuel, at: [14, 12] }
  # The ferry never left, and its cargo waits on the bank.
  - id: ferry-landing
    places: [300, -1470, 2540, 3090, -4570, 6340]
    all:
      - { prop: boat, at: [24, 6], turn: 30 }
      - { prop: piles, at: [20, -8], turn: 90 }
      - { prop: container, at: [11, 14], turn: 15 }
      - { squad: cache, at: [12, 0] }
      - { between: [0, 1], of: [{ squad: sentry, at: [10, -12] }] }
  # Two runners lie up in a shed that opens on the road.
  - id: sleeping-dogs
    places: [500, 1440, -2340, 3170, -4060, 4830]
    all:
      - { prop: hangar, at: [22, 0], turn: 90 }
      - { squad: micro, spots: [[21, -3], [21, 3]], some: [1, 2], turn: 90 }
      - { squad: prize, at: [28, 0] }
  # A supply drop that nobody collected.
  - id: mail-drop
    places: [920, 2120, -3270, -5560, -6690, -7320]
    all:
      - { prop: tent, at: [15, 4], turn: 40, size: 0.7 }
      - { squad: loot, spots: [[10, -2], [-9, 9], [16, -8]], some: [1, 3] }
  # A tower, a gun and a tent: the smallest post there was.
  - id: watch-post
    places: [890, 1550, -2910, 4360, -5860, -7530]
    all:
      - { prop: watchtower, at: [11, 6] }
      - { squad: nest, at: [10, -4] }
      - { prop: tent, at: [19, 4] }
      - { between: [0, 1], of: [{ squad: loot, at: [17, -4] }] }
  # A courier has pulled off the road with something rare aboard.
  - id: couriers-rest
    places: [1520, 2450, -3130, -3830, -5460, -7110]
    offM: 85
    fromLevel: 3
    weight: 0.5
    all:
      - { squad: special, at: [0, 4] }
      - { prop: canopy, at: [13, 4] }
      - { prop: mast, at: [-12, 8] }
      - { squad: cache, at: [-10, -4] }
