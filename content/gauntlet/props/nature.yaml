# A shape with no finish is of the land's own rock: sandstone in one world, and ice in another.
props:
  boulder: [{ form: rock, size: [3.4, 3, 2.2] }]
  slab: [{ form: rock, size: [5, 3.2, 1.3], turn: [0, 0, 10] }]
  rockfall:
    - { form: rock, size: [4, 3.6, 3] }
    - { form: rock, size: [2.4, 2, 1.5], at: [2.6, 1, 0] }
    - { form: rock, size: [1.5, 1.6, 0.9], at: [-1.8, -2, 0] }
  fin:
    - { form: rock, size: [3.4, 9, 7.5] }
    - { form: rock, size: [2.8, 5, 4.5], at: [0.4, 4, 0] }
  fin-pair:
    - { form: rock, size: [3.6, 6.5, 9], at: [0, -2.6, 0] }
    - { form: rock, size: [3.4, 6.5, 6.5], at: [0.3, 2.8, 0] }
  hoodoo:
    - { form: rock, size: [5.5, 6, 5] }
    - { form: rock, size: [3.2, 3.4, 6], at: [0.2, 0, 4], taper: 0.8 }
    - { form: rock, size: [4.8, 4.2, 1.7], at: [0.3, 0.2, 9.6] }
  tor:
    - { form: rock, size: [4.4, 9, 4] }
    - { form: rock, size: [3.8, 6, 3], at: [0.2, -1, 3.2], turn: [15, 0, 0] }
    - { form: rock, size: [2.6, 3, 2], at: [0, -0.4, 5.8] }
  shards:
    - { form: column, size: [3.4, 3.8, 9], taper: 0.15, turn: [0, 5, 6] }
    - { form: column, size: [2.8, 3.4, 6.5], at: [0.2, 2.4, 0], taper: 0.2, turn: [0, 18, -5] }
    - { form: column, size: [2.6, 3.4, 5.5], at: [-0.3, -2.4, 0], taper: 0.2, turn: [0, -22, 4] }
  basalt:
    - { form: column, size: [2.4, 2.4, 8] }
    - { form: column, size: [2.4, 2.4, 6.6], at: [0, 2.1, 0] }
    - { form: column, size: [2.4, 2.4, 5.4], at: [0, -2.1, 0] }
    - { form: column, size: [2.4, 2.4, 4.2], at: [0.2, 4.2, 0] }
    - { form: column, size: [2.4, 2.4, 3], at: [1.8, 1, 0] }
    - { form: column, size: [2.4, 2.4, 1.6], at: [-1.8, -1.1, 0] }
  vent:
    - { form: rock, size: [3.4, 3.4, 1.9], taper: 0.7 }
    - { form: column, size: [1, 1, 0.2], at: [0, 0, 1.9], finish: ember, trim: true }
  rock-arch:
    - { form: rock, size: [13, 14, 20], at: [19, 0, 0], paired: true }
    - { form: rock, size: [9, 10, 18], at: [19, 0, 14], turn: [0, 0, -42], paired: true }
    - { form: rock, size: [28, 10, 6], at: [0, 0, 23.5] }
