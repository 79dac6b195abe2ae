delta:
  # Buses are drawn across the causeway, with a gun behind each.
  - id: causeway-toll
    places: [-890, -1710, -2560, -3330, -5520, 6900]
    all:
      - { prop: bus-wreck, at: [-6, -10], turn: 75 }
      - { prop: bus-wreck, at: [6, 16], turn: -75 }
      - { squad: sentry, at: [-9, -2] }
      - { squad: gun, at: [9, 24] }
      - { squad: loot, at: [11, 0] }
  # The queue to leave the city. Bombs hide among the cars.
  - id: last-traffic-jam
    places: [-1040, 3170, -4690, 5340, -5880, -6580]
    roomM: 45
    all:
      - { prop: car-wreck, spots: [[-4, -36], [-3.8, -29], [-4.2, -22], [4, 4], [4.2, 11], [3.8, 18]] }
      - { prop: bus-wreck, at: [-4.5, 40] }
      - { squad: bomb, spots: [[-9, -12], [9, 28]], some: [1, 2] }
      - { squad: loot, spots: [[9, -26], [-9, 8], [-10, 22]], some: [2, 3] }
  # Lanes of containers, with a gun at the end of one.
  - id: container-port
    places: [-1330, -2350, -3080, 3580, -6700, -7350]
    roomM: 40
    all:
      - { prop: container-stack, spots: [[14, -20], [14, 0], [14, 20], [26, -10], [26, 10]] }
      - { squad: heavy, at: [34, 0] }
      - { squad: loot, spots: [[20, -20], [20, 0], [20, 20], [32, -20]], some: [3, 4] }
  # Boats are drawn up with their goods, and nobody to sell them.
  - id: floating-market
    places: [-790, -1370, -3000, -4550, -5580, -6850]
    all:
      - { prop: boat, at: [21, -12], turn: 70 }
      - { prop: boat, at: [22, 2], turn: 100 }
      - { prop: boat, at: [20, 15], turn: 60 }
      - { prop: tent, spots: [[11, -6], [11, 10]], size: 0.8 }
      - { squad: loot, spots: [[14, 2], [13, -14], [12, 18], [-10, 0]], some: [3, 4] }
  # The pumps that kept the city dry, and their keepers.
  - id: pump-house
    places: [590, 1900, -3800, 4900, -6670, -7490]
    offM: 80
    all:
      - { prop: chimney, at: [0, 18] }
      - { prop: pipe-run, spots: [[-13, 8], [13, 8]] }
      - { squad: redoubt, at: [0, -4] }
      - { squad: hoard, at: [0, 7] }
  # A causeway to a ruin, with offerings at its gate.
  - id: temple-island
    places: [-1410, 2090, -2900, -3860, 6530, 7220]
    offM: 120
    all:
      - { prop: gate, at: [0, 6], size: 0.7 }
      - { prop: ruin-corner, at: [-10, 16] }
      - { prop: ruin-corner, at: [10, 16], turn: -90 }
      - { squad: hoard, at: [0, 14] }
      - { squad: drone, spots: [[-10, -6], [10, -6]] }
  # A swarm rises off the water.
  - id: mosquitoes
    places: [840, 1590, -2460, -3530, -4220, -7180]
    roomM: 35
    all:
      - { squad: drone, spots: [[12, -20], [-12, -8], [14, 6], [-12, 20]], some: [3, 4] }
      - { prop: boat, at: [22, -6], turn: 20 }
      - { squad: loot, at: [10, 26] }
  # Guns along the top of a flood bank.
  - id: levee-guns
    places: [-1860, -2410, 3830, 4500, -5290, -7110]
    roomM: 35
    all:
      - { squad: gun, spots: [[18, -18], [18, 0], [18, 18]], some: [2, 3], up: 3 }
      - { squad: cache, at: [-11, 0] }
  # Shop fronts on both sides, and guns in the side streets.
  - id: high-street
    places: [-640, 1290, 1820, -4390, -5850, -7440]
    roomM: 40
    all:
      - { prop: ruin-wall, spots: [[11, -26], [11, -4], [11, 18]] }
      - { prop: ruin-wall, spots: [[-11, -16], [-11, 6], [-11, 28]], turn: 180 }
      - { squad: sentry, spots: [[15, -15], [-15, -5], [15, 7], [-15, 17]], some: [2, 3] }
      - { squad: loot, spots: [[16, -26], [-16, 6], [16, 18]], some: [2, 3] }
  # Something large is parked among the buses.
  - id: bus-station
    places: [260, 1170, -2950, 4960, -6150, 7070]
    all:
      - { prop: canopy, at: [20, -10] }
      - { prop: bus-wreck, spots: [[14, 10], [28, 10]] }
      - { squad: brute, at: [21, 11] }
      - { squad: cache, at: [28, -8] }
  # The barrier that failed is now a fort.
  - id: flood-gate
    places: [990, 3220, -4610, 6400]
    all:
      - { prop: gate, at: [0, 0], size: 1.1 }
      - { squad: heavy, at: [-10, 16] }
      - { squad: sentry, at: [10, -12] }
      - { squad: hoard, at: [12, 18] }
  # A gun under the legs of a crane.
  - id: wharf-crane
    places: [1250, 1790, -2800, -4130, -5630, -6320]
    roomM: 35
    all:
      - { prop: crane, at: [24, 0], turn: 90, size: 0.9 }
      - { squad: heavy, at: [12, -12] }
      - { prop: container, at: [12, 12] }
      - { squad: prize, at: [24, 0] }
      - { squad: loot, at: [18, 18] }
  # Two riders keep a beat, one each way.
  - id: river-police
    places: [1130, 2120, -2850, 3690, 5910, -6470]
    roomM: 55
    all:
      - { squad: rider, at: [-2.5, 52], patrol: [[-2.5, -52]] }
      - { squad: rider, at: [2.5, -52], patrol: [[2.5, 52]] }
  # They tried to hold back the water here, and then everything else.
  - id: sandbag-street
    places: [-740, 1650, 2230, 4040, -5010, 7310]
    all:
      - { prop: sandbags, spots: [[-4, -18], [4.5, 2], [-4, 22]] }
      - { squad: sentry, spots: [[-5, -12], [5.5, 8], [-5, 28]], some: [2, 3] }
      - { squad: cache, at: [12, -10] }
  # Long guns on a mound of rubble, between two blocks.
  - id: rooftop-battery
    places: [460, -1210, -2170, -3750, 5180, -6640]
    all:
      - { prop: low-block, spots: [[36, -22], [36, 22]] }
      - { squad: mortar, spots: [[32, -4], [32, 5]], some: [1, 2], up: 5 }
      - { squad: cache, at: [16, 0] }
  # The flood left its wreckage on the outside of the bend.
  - id: washed-out
    places: [-690, -1750, -2610, -4460, -5370, -6090]
    all:
      - { prop: boat, at: [-12, -8], turn: 50 }
      - { prop: container, at: [-13, 6], turn: -30 }
      - { prop: car-wreck, at: [-19, 0], turn: 10 }
      - { squad: loot, spots: [[-10, 14], [-19, -10], [-20, 10]], some: [2, 3] }
      - { between: [0, 1], of: [{ squad: micro, at: [12, 12] }] }
  # Huts by the water, and a lookout.
  - id: stilt-village
    places: [320, -940, 2710, 5550, -6270, -7040]
    roomM: 35
    all:
      - { prop: hut, spots: [[17, -20], [19, -4], [17, 12]] }
      - { prop: watchtower, at: [12, 26] }
      - { prop: piles, at: [26, 4], turn: 90 }
      - { squad: sentry, spots: [[11, -12], [11, 4]], some: [1, 2] }
      - { squad: loot, spots: [[-10, -8], [-11, 6], [22, 20]], some: [2, 3] }
  # All that stands of the bank is what it kept.
  - id: bank-vault
    places: [430, -2060, -3660, 5130, -6750, -7390]
    offM: 90
    fromLevel: 11
    all:
      - { prop: ruin-wall, spots: [[-9, 10], [9, 10]] }
      - { prop: ruin-wall, at: [0, 19], turn: 90 }
      - { squad: prize, spots: [[-3, 8], [3, 8], [-3, 13], [3, 13]], some: [3, 4] }
      - { squad: heavy, at: [-13, -6] }
      - { squad: gun, at: [13, -6] }
  # Guns behind the advertisements.
  - id: hoardings
    places: [370, 2010, 3380, 5070, 5800, -6930]
    all:
      - { prop: billboard, spots: [[13, -10], [-13, 14]] }
      - { squad: gun, at: [14, -4] }
      - { squad: sentry, at: [-14, 20] }
      - { squad: loot, at: [19, 2] }
  # A ramp on the hump of a bridge, and a rider beyond it.
  - id: humpback
    places: [1070, 1960, -4840, 6440, -7630]
    all:
      - { prop: ramp, at: [-3, 6] }
      - { squad: rider, at: [4, 52] }
      - { squad: loot, spots: [[-3, 34], [-3, 40]], some: [1, 2] }
  # Fuel is stacked round a battery on the quay.
  - id: fuel-barge
    places: [-1680, -2660, 4180, -5460, 6120, 7270]
    all:
      - { prop: boat, at: [25, 0], size: 1.8 }
      - { squad: fuel, spots: [[12, -5], [12, 5], [16, 0]] }
      - { squad: gun, spots: [[11, -11], [11, 11]] }
      - { squad: prize, at: [-10, 0] }
  # Runners pour out of the cutting.
  - id: green-tunnel
    places: [-1090, 3280, -4760, 6370]
    roomM: 35
    all:
      - { squad: micro, spots: [[-3, 30], [3, 36], [-3, 42], [3, 48]], some: [3, 4] }
      - { prop: ruin-corner, at: [11, -10] }
      - { squad: cache, at: [-10, -6] }
  # Tents, luggage, and guns that face the city.
  - id: evacuation-point
    places: [1560, 3050, -4080, 5490, -6970, -7530]
    direction: forward
    mirrors: false
    all:
      - { prop: gantry, at: [0, -18], size: 1.1 }
      - { prop: tent, spots: [[14, 0], [14, 9], [22, 4]] }
      - { squad: redoubt, at: [-13, 0] }
      - { squad: hoard, at: [20, 16] }
      - { prop: barrier, spots: [[-8, -10], [8, -10]] }
  # Caught in the act, with a lorry half loaded.
  - id: looters
    places: [2760, 3430, 4270, -4930, -6210, -6800]
    direction: reverse
    all:
      - { prop: lorry-wreck, at: [12, 0], turn: -15 }
      - { prop: ruin-wall, at: [21, 2] }
      - { squad: rider, at: [-10, 8] }
      - { squad: micro, at: [12, 12] }
      - { squad: hoard, at: [15, -13] }
  # A ring of walls, and a champion inside it.
  - id: stadium
    places: [540, -2290, 3630, -5240, -6610]
    roomM: 45
    all:
      - { prop: blast-wall, at: [58, 0] }
      - { prop: blast-wall, spots: [[40, 22], [40, -22]], turn: 90 }
      - { prop: blast-wall, at: [53, 15], turn: -45 }
      - { prop: blast-wall, at: [53, -15], turn: 45 }
      - { squad: brute, at: [38, 0], turn: 70 }
      - { squad: prize, spots: [[49, -4], [49, 4]] }
      - { prop: street-lamp, spots: [[28, 22], [28, -22]] }
  # A cottage by the lock, with a well-stocked shed.
  - id: lock-keeper
    places: [1620, -2200, 3110, -5100, 6030, -7580]
    all:
      - { prop: hut, at: [14, 0] }
      - { prop: piles, at: [22, 0] }
      - { squad: cache, at: [13, 9] }
      - { prop: drums, at: [11, -7] }
  # The harbour master still inspects the quays, with a drone.
  - id: harbour-master
    places: [490, 1930, 2510, 3480, 4800, 5400]
    fromLevel: 11
    weight: 0.5
    roomM: 50
    all:
      - { squad: special, at: [0, 45], patrol: [[0, -45]] }
      - { squad: drone, at: [5, 36], patrol: [[5, -45]] }
      - { squad: hoard, at: [13, 0] }
