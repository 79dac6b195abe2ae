# A quarry with a ring road. Its four quarters are alike in what they give, and unlike to look at.
arena:
  look: gorge
  seed: 7
  roadWidthM: 10
  relief: { bankM: 36, raggedM: 6, ledgesM: 12, bumpsM: 0.9, hillsM: 22, towersM: 60, peaksM: 330 }
  strokes:
    - { brush: hill, at: [0, 0], radiusM: 52, heightM: 4.5 }
    - { brush: paint, at: [0, 0], radiusM: 40 }
  scatter:
    - { props: [boulder, slab, rockfall], perKm: 90, offM: [-34, -48], size: [0.5, 2] }
  spawns:
    [
      [44, 107, 202],
      [107, 44, 248],
      [107, -44, 292],
      [44, -107, 338],
      [-44, -107, 22],
      [-107, -44, 68],
      [-107, 44, 112],
      [-44, 107, 158],
    ]
  pads: [[0, 122], [122, 0], [0, -122], [-122, 0]]
  all:
    - { prop: crane, size: 1.1, turn: 40 }
    - { prop: ramp, at: [0, 34], turn: 180 }
    - { prop: ramp, at: [0, -34] }
    - { prop: ramp, at: [34, 0], turn: -90 }
    - { prop: ramp, at: [-34, 0], turn: 90 }
    - { prop: container-stack, spots: [[30, 38], [52, 56], [62, 26]], turn: 130 }
    - { prop: ruin-wall, spots: [[-30, -38], [-52, -56], [-62, -26]], turn: 130 }
    - { prop: fin, spots: [[-38, 30], [-56, 52], [-26, 62]], turn: 40 }
    - { prop: blast-wall, spots: [[38, -30], [56, -52], [26, -62]], turn: 40 }
    - { prop: blast-wall, spots: [[0, 78], [0, -78]], turn: 90 }
    - { prop: blast-wall, spots: [[78, 0], [-78, 0]] }
    - { prop: hoodoo, spots: [[82, 82], [82, -82], [-82, -82], [-82, 82]], size: 1.5 }
    - { prop: tank-hulk, spots: [[20, 66], [-20, -66]], turn: 70 }
    - { prop: bus-wreck, spots: [[-68, 18], [68, -18]], turn: 20 }
  road:
    - [-48, 83, 7.5, [42, 46, 0], [110, 46, 0]]
    - [0, 96, 6, [42, 46, 0], [110, 46, 0]]
    - [48, 83, 7.5, [42, 46, 0], [110, 46, 0]]
    - [83, 48, 9, [42, 46, 0], [110, 46, 0]]
    - [96, 0, 7.5, [42, 46, 0], [110, 46, 0]]
    - [83, -48, 6, [42, 46, 0], [110, 46, 0]]
    - [48, -83, 7.5, [42, 46, 0], [110, 46, 0]]
    - [0, -96, 9, [42, 46, 0], [110, 46, 0]]
    - [-48, -83, 7.5, [42, 46, 0], [110, 46, 0]]
    - [-83, -48, 6, [42, 46, 0], [110, 46, 0]]
    - [-96, 0, 7.5, [42, 46, 0], [110, 46, 0]]
    - [-83, 48, 9, [42, 46, 0], [110, 46, 0]]
    - [-48, 83, 7.5, [42, 46, 0], [110, 46, 0]]
    - [0, 96, 6, [42, 46, 0], [110, 46, 0]]
    - [48, 83, 7.5, [42, 46, 0], [110, 46, 0]]

# A range. The turrets stand ever farther along it, from the weakest to the strongest.
test:
  look: tussock
  seed: 3
  roadWidthM: 12
  relief: { bankM: 40, raggedM: 12, ledgesM: 0, bumpsM: 0.7, hillsM: 20, towersM: 0, peaksM: 190 }
  strokes:
    - { brush: volcano, at: [-1300, 3900], radiusM: 2300, heightM: 1100 }
    - { brush: hill, at: [-48, 10], radiusM: 24, heightM: 4 }
    - { brush: paint, at: [35, 20], radiusM: 45 }
  scatter:
    - { props: [marker-post], perKm: 50, offM: [-9, -9], inLine: true }
    - { props: [boulder, slab, tor], perKm: 60, offM: [60, 130], size: [0.5, 1.5] }
  spawns: [[0, 0, 0]]
  pads: [[0, -45]]
  all:
    - { prop: gantry, at: [0, 40], size: 1.2 }
    - { prop: hangar, at: [-26, -24], turn: 90 }
    - { prop: watchtower, at: [16, 36] }
    - { prop: ramp, spots: [[30, 0], [30, 60]] }
    - { prop: barrier, spots: [[50, -20], [58, 5], [50, 30], [58, 55]] }
    - {
        prop: blast-wall,
        spots: [[-16, 150], [16, 230], [-16, 310], [16, 390], [-16, 470], [16, 550], [-16, 630]],
        turn: 90,
      }
    - { enemy: turret-micro, at: [14, 185] }
    - { enemy: turret-light, at: [-22, 260] }
    - { enemy: turret-twin, at: [26, 340] }
    - { enemy: turret-medium, at: [-28, 420] }
    - { enemy: turret-cannon, at: [30, 510] }
    - { enemy: turret-artillery, at: [-34, 600] }
    - { enemy: turret-charged, at: [30, 680] }
    - { enemy: turret-fortress, at: [0, 790] }
  road:
    - [0, -70, 6, [80, 16, 0], [90, 16, 0]]
    - [0, 130, 6, [80, 16, 0], [90, 16, 0]]
    - [0, 330, 7, [60, 14, 0], [60, 14, 0]]
    - [0, 530, 9, [60, 14, 0], [60, 14, 0]]
    - [0, 760, 12, [70, 20, 0], [70, 20, 0]]
