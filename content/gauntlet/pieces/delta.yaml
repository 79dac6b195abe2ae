delta:
  # Buses are drawn across the causeway, with a gun behind each.
  - id: causeway-toll
    places: [-1680, -2700, -4020, -5010, -5770, 6520]
    all:
      - { prop: bus-wreck, at: [-6, -10], turn: 75 }
      - { prop: bus-wreck, at: [6, 16], turn: -75 }
      - { squad: sentry, at: [-9, -2] }
      - { squad: gun, at: [9, 24] }
      - { squad: loot, at: [11, 0] }
  # The queue to leave the city. Bombs hide among the cars.
  - id: last-traffic-jam
    places: [-1890, 2430, -3240, -4360, 5170, -6390]
    roomM: 45
    all:
      - { prop: car-wreck, spots: [[-4, -36], [-3.8, -29], [-4.2, -22], [4, 4], [4.2, 11], [3.8, 18]] }
      - { prop: bus-wreck, at: [-4.5, 40] }
      - { squad: bomb, spots: [[-9, -12], [9, 28]], some: [1, 2] }
      - { squad: loot, spots: [[9, -26], [-9, 8], [-10, 22]], some: [2, 3] }
  # Lanes of containers, with a gun at the end of one.
  - id: container-port
    places: [-2260, 2910, -3820, -5270, 6610, 7340]
    roomM: 40
    all:
      - { prop: container-stack, spots: [[14, -20], [14, 0], [14, 20], [26, -10], [26, 10]] }
      - { squad: heavy, at: [34, 0] }
      - { squad: loot, spots: [[20, -20], [20, 0], [20, 20], [32, -20]], some: [3, 4] }
  # Boats are drawn up with their goods, and nobody to sell them.
  - id: floating-market
    places: [-340, 1380, 3050, -4220, -5590, -7010]
    all:
      - { prop: boat, at: [21, -12], turn: 70 }
      - { prop: boat, at: [22, 2], turn: 100 }
      - { prop: boat, at: [20, 15], turn: 60 }
      - { prop: tent, spots: [[11, -6], [11, 10]], size: 0.8 }
      - { squad: loot, spots: [[14, 2], [13, -14], [12, 18], [-10, 0]], some: [3, 4] }
  # The pumps that kept the city dry, and their keepers.
  - id: pump-house
    places: [2080, 2660, -3550, -4440, -6120, -7560]
    offM: 80
    all:
      - { prop: chimney, at: [0, 18] }
      - { prop: pipe-run, spots: [[-13, 8], [13, 8]] }
      - { squad: redoubt, at: [0, -4] }
      - { squad: hoard, at: [0, 7] }
  # A causeway to a ruin, with offerings at its gate.
  - id: temple-island
    places: [-260, 1410, -3140, 4070, -5560, -6860]
    offM: 120
    all:
      - { prop: gate, at: [0, 6], size: 0.7 }
      - { prop: ruin-corner, at: [-10, 16] }
      - { prop: ruin-corner, at: [10, 16], turn: -90 }
      - { squad: hoard, at: [0, 14] }
      - { squad: drone, spots: [[-10, -6], [10, -6]] }
  # A swarm rises off the water.
  - id: mosquitoes
    places: [300, 1440, 3020, 4170, -5630, 6830]
    roomM: 35
    all:
      - { squad: drone, spots: [[12, -20], [-12, -8], [14, 6], [-12, 20]], some: [3, 4] }
      - { prop: boat, at: [22, -6], turn: 20 }
      - { squad: loot, at: [10, 26] }
  # Guns along the top of a flood bank.
  - id: levee-guns
    places: [720, 2560, 3090, 4890, -5530, 6700]
    roomM: 35
    all:
      - { squad: gun, spots: [[18, -18], [18, 0], [18, 18]], some: [2, 3], up: 3 }
      - { squad: cache, at: [-11, 0] }
  # Shop fronts on both sides, and guns in the side streets.
  - id: high-street
    places: [790, -1990, 2520, 3850, -5210, -7530]
    roomM: 40
    all:
      - { prop: ruin-wall, spots: [[11, -26], [11, -4], [11, 18]] }
      - { prop: ruin-wall, spots: [[-11, -16], [-11, 6], [-11, 28]], turn: 180 }
      - { squad: sentry, spots: [[15, -15], [-15, -5], [15, 7], [-15, 17]], some: [2, 3] }
      - { squad: loot, spots: [[16, -26], [-16, 6], [16, 18]], some: [2, 3] }
  # Something large is parked among the buses.
  - id: bus-station
    places: [590, -2200, 2840, -5040, -6180, -7250]
    all:
      - { prop: canopy, at: [20, -10] }
      - { prop: bus-wreck, spots: [[14, 10], [28, 10]] }
      - { squad: brute, at: [21, 11] }
      - { squad: cache, at: [28, -8] }
  # The barrier that failed is now a fort.
  - id: flood-gate
    places: [-1120, 3290, 4640, 6480]
    all:
      - { prop: gate, at: [0, 0], size: 1.1 }
      - { squad: heavy, at: [-10, 16] }
      - { squad: sentry, at: [10, -12] }
      - { squad: hoard, at: [12, 18] }
  # A gun under the legs of a crane.
  - id: wharf-crane
    places: [380, -1710, 2950, -5300, 5890, -6930]
    roomM: 35
    all:
      - { prop: crane, at: [24, 0], turn: 90, size: 0.9 }
      - { squad: heavy, at: [12, -12] }
      - { prop: container, at: [12, 12] }
      - { squad: prize, at: [24, 0] }
      - { squad: loot, at: [18, 18] }
  # Two riders keep a beat, one each way.
  - id: river-police
    places: [990, 2470, 4510, 5380, 6350, 7590]
    roomM: 55
    all:
      - { squad: rider, at: [-2.5, 52], patrol: [[-2.5, -52]] }
      - { squad: rider, at: [2.5, -52], patrol: [[2.5, 52]] }
  # They tried to hold back the water here, and then everything else.
  - id: sandbag-street
    places: [650, -1170, 2020, -3790, 4560, -7640]
    all:
      - { prop: sandbags, spots: [[-4, -18], [4.5, 2], [-4, 22]] }
      - { squad: sentry, spots: [[-5, -12], [5.5, 8], [-5, 28]], some: [2, 3] }
      - { squad: cache, at: [12, -10] }
  # Long guns on a mound of rubble, between two blocks.
  - id: rooftop-battery
    places: [620, -1300, 2320, -3600, -5080, 7160]
    all:
      - { prop: low-block, spots: [[36, -22], [36, 22]] }
      - { squad: mortar, spots: [[32, -4], [32, 5]], some: [1, 2], up: 5 }
      - { squad: cache, at: [16, 0] }
  # The flood left its wreckage on the outside of the bend.
  - id: washed-out
    places: [-860, 1740, -2610, 4400, 5490, 6240]
    all:
      - { prop: boat, at: [-12, -8], turn: 50 }
      - { prop: container, at: [-13, 6], turn: -30 }
      - { prop: car-wreck, at: [-19, 0], turn: 10 }
      - { squad: loot, spots: [[-10, 14], [-19, -10], [-20, 10]], some: [2, 3] }
      - { between: [0, 1], of: [{ squad: micro, at: [12, 12] }] }
  # Huts by the water, and a lookout.
  - id: stilt-village
    places: [-690, -1580, -2990, -5330, 5830, -7080]
    roomM: 35
    all:
      - { prop: hut, spots: [[17, -20], [19, -4], [17, 12]] }
      - { prop: watchtower, at: [12, 26] }
      - { prop: piles, at: [26, 4], turn: 90 }
      - { squad: sentry, spots: [[11, -12], [11, 4]], some: [1, 2] }
      - { squad: loot, spots: [[-10, -8], [-11, 6], [22, 20]], some: [2, 3] }
  # All that stands of the bank is what it kept.
  - id: bank-vault
    places: [-1320, 2110, -3390, -6300, -6800, 7400]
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
    places: [1220, 1770, 3700, -4800, 5940, 7290]
    all:
      - { prop: billboard, spots: [[13, -10], [-13, 14]] }
      - { squad: gun, at: [14, -4] }
      - { squad: sentry, at: [-14, 20] }
      - { squad: loot, at: [19, 2] }
  # A ramp on the hump of a bridge, and a rider beyond it.
  - id: humpback
    places: [1950, 3420, -4860, 7470]
    all:
      - { prop: ramp, at: [-3, 6] }
      - { squad: rider, at: [4, 52] }
      - { squad: loot, spots: [[-3, 34], [-3, 40]], some: [1, 2] }
  # Fuel is stacked round a battery on the quay.
  - id: fuel-barge
    places: [320, 1640, -2800, -3880, -5440, -6970]
    all:
      - { prop: boat, at: [25, 0], size: 1.8 }
      - { squad: fuel, spots: [[12, -5], [12, 5], [16, 0]] }
      - { squad: gun, spots: [[11, -11], [11, 11]] }
      - { squad: prize, at: [-10, 0] }
  # Runners pour out of the cutting.
  - id: green-tunnel
    places: [1070, -3190, 4770, -6430]
    roomM: 35
    all:
      - { squad: micro, spots: [[-3, 30], [3, 36], [-3, 42], [3, 48]], some: [3, 4] }
      - { prop: ruin-corner, at: [11, -10] }
      - { squad: cache, at: [-10, -6] }
  # Tents, luggage, and guns that face the city.
  - id: evacuation-point
    places: [1830, 2350, 2880, 4950, -6650, 7200]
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
    places: [-920, -1860, -2750, 3360, -6750, 7500]
    direction: reverse
    all:
      - { prop: lorry-wreck, at: [12, 0], turn: -15 }
      - { prop: ruin-wall, at: [21, 2] }
      - { squad: rider, at: [-10, 8] }
      - { squad: micro, at: [12, 12] }
      - { squad: hoard, at: [15, -13] }
  # A ring of walls, and a champion inside it.
  - id: stadium
    places: [-450, 2140, 3750, -5140, -6570]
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
    places: [410, 1270, -2230, 3650, 4830, 7120]
    all:
      - { prop: hut, at: [14, 0] }
      - { prop: piles, at: [22, 0] }
      - { squad: cache, at: [13, 9] }
      - { prop: drums, at: [11, -7] }
  # The harbour master still inspects the quays, with a drone.
  - id: harbour-master
    places: [-2380, 3480, 4120, -5110, 6060, 6900]
    fromLevel: 11
    weight: 0.5
    roomM: 50
    all:
      - { squad: special, at: [0, 45], patrol: [[0, -45]] }
      - { squad: drone, at: [5, 36], patrol: [[5, -45]] }
      - { squad: hoard, at: [13, 0] }
