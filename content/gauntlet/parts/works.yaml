parts:
  - id: pod
    kind: cockpit
    cells: [1, 3, 1]
    massKg: 110
    health: 800
    price: 200
    storesKj: 30
    armour: 1
    shapes:
      - { size: [0.5, 1.1, 0.24], at: [0, -0.2, -0.13] }
      - { kind: wedge, size: [0.5, 0.4, 0.24], at: [0, 0.55, -0.13], finish: trim }
      - { kind: sphere, size: [0.42, 0.95, 0.46], at: [0, 0.02, 0.02], finish: glass }
      - { size: [0.44, 0.3, 0.26], at: [0, -0.58, 0.12] }

  - id: cab
    kind: cockpit
    cells: [3, 2, 2]
    massKg: 300
    health: 1500
    price: 350
    storesKj: 40
    armour: 2
    shapes:
      - { size: [1.5, 1, 0.5], at: [0, 0, -0.25] }
      - { size: [1.4, 0.62, 0.42], at: [0, -0.19, 0.21], finish: trim }
      - { kind: wedge, size: [1.3, 0.36, 0.42], at: [0, 0.3, 0.21], finish: glass }
      - { size: [1.44, 0.36, 0.22], at: [0, -0.12, 0.22], finish: glass }
      - { size: [1.46, 0.74, 0.08], at: [0, -0.13, 0.46] }
      - { size: [1, 0.04, 0.2], at: [0, 0.48, -0.25], finish: dark }

  - id: bunker
    kind: cockpit
    xp: 1800
    cells: [3, 3, 1]
    massKg: 750
    health: 2400
    price: 1000
    storesKj: 40
    armour: 7
    blastProof: 0.2
    shapes:
      - { size: [1.5, 1.1, 0.44], at: [0, -0.2, -0.03] }
      - { kind: wedge, size: [1.5, 0.4, 0.44], at: [0, 0.55, -0.03], finish: trim }
      - { size: [0.9, 0.3, 0.08], at: [0, 0.36, 0.12], finish: glass }
      - { kind: cylinder, size: [0.6, 0.6, 0.06], at: [0, -0.25, 0.22], finish: steel }

  - id: motor
    kind: engine
    cells: [1, 2, 1]
    massKg: 90
    health: 260
    price: 140
    pushN: 9500
    drawsKw: 14
    heats: 2.5
    shapes:
      - { size: [0.46, 0.9, 0.12], at: [0, 0, -0.19], finish: dark }
      - { kind: cylinder, size: [0.44, 0.72, 0.44], at: [0, 0, 0.03], axis: y }
      - { kind: cylinder, size: [0.46, 0.1, 0.46], at: [0, 0.2, 0.02], axis: y, finish: copper }
      - { kind: cylinder, size: [0.46, 0.1, 0.46], at: [0, -0.2, 0.02], axis: y, finish: copper }
      - { kind: cylinder, size: [0.2, 1, 0.2], at: [0, 0, 0.03], axis: y, finish: steel }

  - id: v8
    kind: engine
    cells: [3, 2, 1]
    massKg: 240
    health: 620
    price: 380
    pushN: 20000
    drawsKw: 28
    heats: 5
    shapes:
      - { size: [1.1, 1, 0.3], at: [0, 0, -0.1], finish: dark }
      - { size: [0.34, 0.92, 0.24], at: [-0.36, 0, 0.1], finish: trim }
      - { size: [0.34, 0.92, 0.24], at: [0.36, 0, 0.1], finish: trim }
      - { size: [0.3, 0.5, 0.2], at: [0, 0.1, 0.15], finish: steel }
      - { kind: cylinder, size: [1.5, 0.13, 0.13], at: [0, -0.33, -0.05], axis: x, finish: hot }
      - { kind: cylinder, size: [1.5, 0.13, 0.13], at: [0, -0.11, -0.05], axis: x, finish: hot }
      - { kind: cylinder, size: [1.5, 0.13, 0.13], at: [0, 0.11, -0.05], axis: x, finish: hot }
      - { kind: cylinder, size: [1.5, 0.13, 0.13], at: [0, 0.33, -0.05], axis: x, finish: hot }

  - id: turbine
    kind: engine
    xp: 900
    cells: [1, 3, 1]
    massKg: 110
    health: 240
    price: 620
    pushN: 26000
    drawsKw: 42
    heats: 11
    shapes:
      - { kind: cylinder, size: [0.48, 0.9, 0.48], at: [0, 0.1, 0], axis: y, finish: steel }
      - { kind: cylinder, size: [0.5, 0.24, 0.5], at: [0, 0.63, 0], axis: y, finish: trim }
      - { kind: cylinder, size: [0.36, 0.4, 0.36], at: [0, -0.55, 0], axis: y, finish: hot }
      - { size: [0.3, 0.8, 0.1], at: [0, 0, -0.2], finish: dark }

  - id: hauler
    kind: engine
    xp: 2000
    cells: [3, 2, 2]
    massKg: 620
    health: 1400
    price: 850
    pushN: 38000
    drawsKw: 46
    heats: 8
    armour: 3
    shapes:
      - { size: [1.3, 1, 0.7], at: [0, 0, -0.15] }
      - { size: [1, 0.8, 0.2], at: [0, 0, 0.3], finish: dark }
      - { size: [0.9, 0.06, 0.46], at: [0, -0.47, -0.15], finish: steel }
      - { kind: cylinder, size: [0.2, 0.2, 1], at: [-0.65, -0.3, 0], finish: hot }
      - { kind: cylinder, size: [0.2, 0.2, 1], at: [0.65, -0.3, 0], finish: hot }
      - { size: [1.1, 0.86, 0.08], at: [0, 0, 0.46], finish: trim }

  - id: dynamo
    kind: generator
    cells: [1, 2, 1]
    massKg: 100
    health: 300
    price: 200
    makesKw: 42
    storesKj: 10
    heats: 4
    shapes:
      - { size: [0.5, 0.56, 0.5], at: [0, -0.22, 0], finish: trim }
      - { kind: cylinder, size: [0.44, 0.44, 0.44], at: [0, 0.28, 0], axis: y, finish: copper }
      - { kind: cylinder, size: [0.47, 0.07, 0.47], at: [0, 0.28, 0], axis: y, finish: glow }

  - id: generator
    kind: generator
    xp: 100
    cells: [3, 2, 1]
    massKg: 280
    health: 640
    price: 430
    makesKw: 105
    storesKj: 20
    heats: 9
    shapes:
      - { size: [1.5, 1, 0.14], at: [0, 0, -0.18], finish: dark }
      - { size: [0.56, 0.92, 0.4], at: [0, 0, 0.05], finish: trim }
      - { kind: cylinder, size: [0.42, 0.9, 0.42], at: [-0.52, 0, 0.04], axis: y, finish: copper }
      - { kind: cylinder, size: [0.42, 0.9, 0.42], at: [0.52, 0, 0.04], axis: y, finish: copper }
      - { kind: cylinder, size: [0.46, 0.1, 0.46], at: [-0.52, 0, 0.02], axis: y, finish: glow }
      - { kind: cylinder, size: [0.46, 0.1, 0.46], at: [0.52, 0, 0.02], axis: y, finish: glow }

  - id: fuel-cell
    kind: generator
    xp: 1200
    cells: [1, 1, 1]
    massKg: 45
    health: 170
    price: 230
    makesKw: 26
    heats: 1.2
    shapes:
      - { size: [0.46, 0.46, 0.4], at: [0, 0, -0.05], finish: steel }
      - { size: [0.48, 0.48, 0.08], finish: glow }
      - { kind: cylinder, size: [0.28, 0.28, 0.1], at: [0, 0, 0.2], finish: trim }

  - id: reactor
    kind: generator
    xp: 2800
    cells: [3, 2, 2]
    massKg: 560
    health: 900
    price: 1000
    makesKw: 280
    storesKj: 80
    heats: 20
    bursts: 380
    shapes:
      - { size: [1.5, 1, 0.24], at: [0, 0, -0.38], finish: dark }
      - { kind: sphere, size: [0.8, 0.8, 0.8], at: [0, 0, 0.04], finish: glow }
      - { size: [0.26, 0.9, 0.66], at: [-0.6, 0, 0.07], finish: trim }
      - { size: [0.26, 0.9, 0.66], at: [0.6, 0, 0.07], finish: trim }
      - { kind: cylinder, size: [0.14, 0.9, 0.9], at: [0, 0, 0.03], axis: x, finish: steel }
      - { size: [1.5, 0.7, 0.1], at: [0, 0, 0.45] }

  - id: capacitor
    kind: capacitor
    cells: [1, 1, 1]
    massKg: 35
    health: 170
    price: 100
    storesKj: 100
    shapes:
      - { size: [0.48, 0.48, 0.1], at: [0, 0, -0.2], finish: dark }
      - { kind: cylinder, size: [0.4, 0.4, 0.34], at: [0, 0, 0.02], finish: trim }
      - { kind: cylinder, size: [0.43, 0.43, 0.08], at: [0, 0, 0.04], finish: glow }
      - { kind: cylinder, size: [0.2, 0.2, 0.08], at: [0, 0, 0.21], finish: copper }

  - id: capacitor-bank
    kind: capacitor
    xp: 1000
    cells: [1, 3, 1]
    massKg: 130
    health: 340
    price: 300
    storesKj: 480
    bursts: 140
    shapes:
      - { size: [0.5, 1.5, 0.12], at: [0, 0, -0.19], finish: dark }
      - { kind: cylinder, size: [0.42, 0.42, 0.36], at: [0, -0.5, 0.03], finish: trim }
      - { kind: cylinder, size: [0.42, 0.42, 0.36], at: [0, 0, 0.03], finish: trim }
      - { kind: cylinder, size: [0.42, 0.42, 0.36], at: [0, 0.5, 0.03], finish: trim }
      - { size: [0.45, 1.3, 0.06], at: [0, 0, 0.04], finish: glow }
      - { size: [0.12, 1.2, 0.06], at: [0, 0, 0.22], finish: copper }

  - id: fins
    kind: sink
    cells: [1, 1, 1]
    massKg: 40
    health: 170
    price: 100
    cools: 13
    soaks: 15
    shapes:
      - { size: [0.48, 0.48, 0.12], at: [0, 0, -0.19], finish: copper }
      - { size: [0.05, 0.48, 0.38], at: [-0.2, 0, 0.06], finish: hot }
      - { size: [0.05, 0.48, 0.38], at: [-0.067, 0, 0.06], finish: hot }
      - { size: [0.05, 0.48, 0.38], at: [0.067, 0, 0.06], finish: hot }
      - { size: [0.05, 0.48, 0.38], at: [0.2, 0, 0.06], finish: hot }

  - id: radiator
    kind: sink
    xp: 200
    cells: [3, 1, 1]
    massKg: 110
    health: 340
    price: 240
    cools: 38
    soaks: 30
    shapes:
      - { size: [1.5, 0.3, 0.08], at: [0, 0, -0.21], finish: copper }
      - { size: [1.5, 0.3, 0.06], at: [0, 0, 0.22], finish: copper }
      - { size: [0.07, 0.46, 0.38], at: [-0.66, 0, 0.01], finish: hot }
      - { size: [0.07, 0.46, 0.38], at: [-0.44, 0, 0.01], finish: hot }
      - { size: [0.07, 0.46, 0.38], at: [-0.22, 0, 0.01], finish: hot }
      - { size: [0.07, 0.46, 0.38], at: [0, 0, 0.01], finish: hot }
      - { size: [0.07, 0.46, 0.38], at: [0.22, 0, 0.01], finish: hot }
      - { size: [0.07, 0.46, 0.38], at: [0.44, 0, 0.01], finish: hot }
      - { size: [0.07, 0.46, 0.38], at: [0.66, 0, 0.01], finish: hot }

  - id: coolant
    kind: sink
    xp: 500
    cells: [1, 2, 1]
    massKg: 150
    health: 380
    price: 180
    cools: 7
    soaks: 220
    shapes:
      - { kind: cylinder, size: [0.48, 0.9, 0.48], axis: y, finish: steel }
      - { kind: cylinder, size: [0.5, 0.1, 0.5], at: [0, -0.3, 0], axis: y, finish: trim }
      - { kind: cylinder, size: [0.5, 0.1, 0.5], at: [0, 0.3, 0], axis: y, finish: trim }
      - { kind: cylinder, size: [0.26, 1, 0.26], axis: y, finish: hot }

  - id: chiller
    kind: sink
    xp: 2500
    cells: [1, 1, 1]
    massKg: 70
    health: 220
    price: 330
    cools: 36
    soaks: 10
    drawsKw: 10
    shapes:
      - { size: [0.48, 0.48, 0.36], at: [0, 0, -0.07], finish: steel }
      - { size: [0.5, 0.5, 0.07], at: [0, 0, -0.05], finish: hot }
      - { kind: cylinder, size: [0.46, 0.46, 0.1], at: [0, 0, 0.16], finish: dark }
      - { size: [0.42, 0.08, 0.03], at: [0, 0, 0.23], finish: trim, moves: rotor }

  - id: magnet
    kind: gadget
    xp: 300
    cells: [1, 1, 1]
    massKg: 60
    health: 180
    price: 200
    reachM: 9
    drawsKw: 3
    shapes:
      - { kind: cylinder, size: [0.22, 0.22, 0.3], at: [0, 0, -0.1], finish: dark }
      - { kind: cylinder, size: [0.5, 0.5, 0.14], at: [0, 0, 0.1], finish: copper }
      - { kind: cylinder, size: [0.36, 0.36, 0.08], at: [0, 0, 0.21], finish: glow }

  - id: gyro
    kind: gadget
    xp: 1500
    cells: [1, 1, 1]
    massKg: 90
    health: 200
    price: 420
    steadies: 0.3
    drawsKw: 6
    shapes:
      - { size: [0.48, 0.48, 0.1], at: [0, 0, -0.2], finish: dark }
      - { kind: sphere, size: [0.34, 0.34, 0.34], at: [0, 0, 0.05], finish: steel }
      - { kind: cylinder, size: [0.06, 0.42, 0.42], at: [0, 0, 0.04], axis: x, finish: trim }
      - { size: [0.48, 0.06, 0.05], at: [0, 0, 0.05], finish: copper, moves: rotor }

  - id: welder
    kind: gadget
    xp: 3200
    cells: [1, 1, 1]
    massKg: 80
    health: 220
    price: 750
    mends: 9
    drawsKw: 12
    heats: 2
    shapes:
      - { size: [0.46, 0.46, 0.22], at: [0, 0, -0.14], finish: trim }
      - { kind: cylinder, size: [0.12, 0.12, 0.26], at: [0, -0.12, 0.08], finish: steel }
      - { kind: cylinder, size: [0.09, 0.36, 0.09], at: [0, 0.02, 0.19], axis: y, finish: steel }
      - { kind: sphere, size: [0.12, 0.12, 0.12], at: [0, 0.19, 0.16], finish: glow }
