parts:
  - id: plate
    kind: armour
    cells: [1, 1, 1]
    massKg: 55
    health: 330
    price: 35
    armour: 3
    shapes:
      - { size: [0.5, 0.5, 0.44], at: [0, 0, -0.03] }
      - { size: [0.4, 0.4, 0.06], at: [0, 0, 0.22], finish: trim }

  - id: wall
    kind: armour
    cells: [3, 1, 1]
    massKg: 160
    health: 800
    price: 90
    armour: 3
    shapes:
      - { size: [1.5, 0.42, 0.5] }
      - { size: [0.12, 0.5, 0.46], at: [-0.55, 0, 0], finish: trim }
      - { size: [0.12, 0.5, 0.46], at: [0.55, 0, 0], finish: trim }

  - id: slope
    kind: armour
    cells: [3, 1, 1]
    massKg: 150
    health: 650
    price: 110
    armour: 7
    carries: false
    shapes:
      - { kind: wedge, size: [1.5, 0.5, 0.5] }
      - { size: [1.5, 0.08, 0.5], at: [0, -0.21, 0], finish: trim }

  - id: slab
    kind: armour
    xp: 800
    cells: [3, 1, 2]
    massKg: 420
    health: 1900
    price: 260
    armour: 6
    shapes:
      - { size: [1.5, 0.4, 1] }
      - { size: [1.4, 0.5, 0.14], at: [0, 0, -0.28], finish: trim }
      - { size: [1.4, 0.5, 0.14], at: [0, 0, 0.28], finish: trim }

  - id: ceramic
    kind: armour
    xp: 1400
    cells: [3, 1, 1]
    massKg: 60
    health: 620
    price: 170
    blastProof: 0.75
    shapes:
      - { size: [1.5, 0.36, 0.46], finish: dark }
      - { size: [0.46, 0.5, 0.5], at: [-0.5, 0, 0], finish: trim }
      - { size: [0.46, 0.5, 0.5], finish: trim }
      - { size: [0.46, 0.5, 0.5], at: [0.5, 0, 0], finish: trim }

  - id: ram
    kind: armour
    xp: 150
    cells: [3, 1, 1]
    massKg: 200
    health: 1100
    price: 220
    armour: 5
    rams: 3
    carries: false
    shapes:
      - { size: [1.5, 0.16, 0.5], at: [0, -0.17, 0], finish: dark }
      - { kind: wedge, size: [0.2, 0.46, 0.5], at: [-0.65, 0.02, 0], finish: steel }
      - { kind: wedge, size: [0.2, 0.46, 0.5], at: [-0.22, 0.02, 0], finish: steel }
      - { kind: wedge, size: [0.2, 0.46, 0.5], at: [0.22, 0.02, 0], finish: steel }
      - { kind: wedge, size: [0.2, 0.46, 0.5], at: [0.65, 0.02, 0], finish: steel }

  - id: block
    kind: structure
    cells: [1, 1, 1]
    massKg: 12
    health: 200
    price: 10
    shapes:
      - { size: [0.3, 0.3, 0.4], finish: dark }
      - { size: [0.5, 0.5, 0.07], at: [0, 0, -0.215], finish: steel }
      - { size: [0.5, 0.5, 0.07], at: [0, 0, 0.215], finish: steel }

  - id: beam
    kind: structure
    cells: [1, 3, 1]
    massKg: 32
    health: 380
    price: 25
    shapes:
      - { size: [0.14, 1.5, 0.4], finish: dark }
      - { size: [0.5, 1.5, 0.07], at: [0, 0, -0.215], finish: steel }
      - { size: [0.5, 1.5, 0.07], at: [0, 0, 0.215], finish: steel }

  - id: mast
    kind: structure
    cells: [1, 1, 2]
    massKg: 24
    health: 340
    price: 20
    shapes:
      - { kind: cylinder, size: [0.26, 0.26, 0.9], finish: dark }
      - { size: [0.5, 0.5, 0.08], at: [0, 0, -0.46], finish: steel }
      - { size: [0.5, 0.5, 0.08], at: [0, 0, 0.46], finish: steel }

  - id: roof
    kind: structure
    xp: 400
    cells: [3, 3, 1]
    massKg: 130
    health: 750
    price: 90
    blastProof: 0.3
    armour: 1
    shapes:
      - { size: [1.5, 1.5, 0.16], at: [0, 0, 0.17] }
      - { size: [1.3, 1.3, 0.34], at: [0, 0, -0.08], finish: dark }

  - id: ballast
    kind: structure
    xp: 50
    cells: [1, 1, 1]
    massKg: 260
    health: 420
    price: 25
    shapes:
      - { size: [0.5, 0.5, 0.4], at: [0, 0, -0.05], finish: dark }
      - { size: [0.36, 0.36, 0.1], at: [0, 0, 0.2], finish: steel }
