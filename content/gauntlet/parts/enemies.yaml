parts:
  - id: post
    kind: chassis
    from: enemy
    cells: [3, 3, 1]
    massKg: 900
    health: 900
    price: 60
    base: fixed
    cools: 1
    soaks: 20
    armour: 2
    shapes:
      - { size: [1.5, 1.5, 0.16], at: [0, 0, 0.17], finish: trim }
      - { size: [1.34, 1.34, 1.5], at: [0, 0, -0.6], finish: dark }
      - { size: [0.3, 0.3, 1.4], at: [-0.65, -0.65, -0.65], finish: steel }
      - { size: [0.3, 0.3, 1.4], at: [-0.65, 0.65, -0.65], finish: steel }
      - { size: [0.3, 0.3, 1.4], at: [0.65, -0.65, -0.65], finish: steel }
      - { size: [0.3, 0.3, 1.4], at: [0.65, 0.65, -0.65], finish: steel }

  - id: plinth
    kind: chassis
    from: enemy
    cells: [5, 5, 1]
    massKg: 2500
    health: 2000
    price: 150
    base: fixed
    cools: 1
    soaks: 35
    armour: 4
    shapes:
      - { size: [2.5, 2.5, 0.16], at: [0, 0, 0.17], finish: trim }
      - { size: [2.34, 2.34, 1.5], at: [0, 0, -0.6], finish: dark }
      - { size: [0.3, 0.3, 1.4], at: [-1.15, -1.15, -0.65], finish: steel }
      - { size: [0.3, 0.3, 1.4], at: [-1.15, 1.15, -0.65], finish: steel }
      - { size: [0.3, 0.3, 1.4], at: [1.15, -1.15, -0.65], finish: steel }
      - { size: [0.3, 0.3, 1.4], at: [1.15, 1.15, -0.65], finish: steel }

  - id: keep
    kind: chassis
    from: enemy
    cells: [7, 7, 1]
    massKg: 6000
    health: 4500
    price: 300
    base: fixed
    cools: 1
    soaks: 60
    armour: 6
    shapes:
      - { size: [3.5, 3.5, 0.16], at: [0, 0, 0.17], finish: trim }
      - { size: [3.34, 3.34, 1.5], at: [0, 0, -0.6], finish: dark }
      - { size: [0.3, 0.3, 1.4], at: [-1.65, -1.65, -0.65], finish: steel }
      - { size: [0.3, 0.3, 1.4], at: [-1.65, 1.65, -0.65], finish: steel }
      - { size: [0.3, 0.3, 1.4], at: [1.65, -1.65, -0.65], finish: steel }
      - { size: [0.3, 0.3, 1.4], at: [1.65, 1.65, -0.65], finish: steel }

  - id: micro-chassis
    kind: chassis
    from: enemy
    cells: [3, 5, 1]
    massKg: 160
    health: 420
    price: 80
    base: wheels
    cools: 1
    soaks: 20
    wheels:
      axlesM: [0.85, -0.85]
      trackM: 1.85
      radiusM: 0.36
      widthM: 0.28
      travelM: 0.45
      ratedKg: 520
      grip: 1.4
      lockDeg: 34
      topSpeed: 24
    shapes:
      - { size: [1.5, 2.1, 0.3], at: [0, -0.2, 0.1] }
      - { kind: wedge, size: [1.5, 0.4, 0.3], at: [0, 1.05, 0.1], finish: trim }
      - { size: [1.2, 2.2, 0.2], at: [0, 0, -0.15], finish: dark }
      - { kind: cylinder, size: [1.5, 0.16, 0.16], at: [0, 1.17, -0.12], axis: x, finish: steel }
      - { size: [0.22, 0.08, 0.1], at: [-0.5, 1.09, 0.1], finish: glow }
      - { size: [0.22, 0.08, 0.1], at: [0.5, 1.09, 0.1], finish: glow }
      - { kind: cylinder, size: [1.5, 0.18, 0.18], at: [0, 0.85, -0.16], axis: x, finish: steel }
      - { kind: cylinder, size: [1.5, 0.18, 0.18], at: [0, -0.85, -0.16], axis: x, finish: steel }

  - id: drone-frame
    kind: chassis
    from: enemy
    cells: [3, 3, 1]
    massKg: 50
    health: 260
    price: 60
    base: hover
    cools: 1
    soaks: 15
    shapes:
      - { kind: sphere, size: [1.3, 1.4, 0.44] }
      - { size: [1.5, 0.2, 0.1], at: [0, 0.5, 0.1], finish: dark }
      - { size: [1.5, 0.2, 0.1], at: [0, -0.5, 0.1], finish: dark }
      - { size: [1.1, 1.1, 0.08], at: [0, 0, 0.21], finish: trim }
      - { kind: sphere, size: [0.2, 0.2, 0.2], at: [0, 0.65, -0.03], finish: glow }

  - id: rotor
    kind: engine
    from: enemy
    cells: [1, 1, 1]
    massKg: 10
    health: 70
    price: 25
    pushN: 1500
    drawsKw: 2
    heats: 0.3
    carries: false
    shapes:
      - { kind: cylinder, size: [0.5, 0.5, 0.16], at: [0, 0, 0.08], finish: trim }
      - { kind: cylinder, size: [0.2, 0.2, 0.34], finish: dark }
      - { kind: cylinder, size: [0.3, 0.3, 0.04], at: [0, 0, -0.17], finish: glow }
      - { size: [0.9, 0.09, 0.02], at: [0, 0, 0.22], finish: steel, moves: rotor }

  - id: computer
    kind: cockpit
    from: enemy
    cells: [1, 1, 1]
    massKg: 20
    health: 170
    price: 60
    storesKj: 25
    drawsKw: 1
    shapes:
      - { size: [0.46, 0.46, 0.44], at: [0, 0, -0.03], finish: steel }
      - { size: [0.48, 0.48, 0.07], at: [0, 0, 0.08], finish: glow }
      - { kind: sphere, size: [0.2, 0.2, 0.2], at: [0, 0.15, -0.07], finish: glass }
      - { size: [0.4, 0.4, 0.06], at: [0, 0, 0.22], finish: dark }

  - id: mainframe
    kind: cockpit
    from: enemy
    cells: [1, 1, 2]
    massKg: 120
    health: 480
    price: 160
    storesKj: 40
    drawsKw: 2
    armour: 1
    shapes:
      - { size: [0.48, 0.48, 1], finish: steel }
      - { size: [0.5, 0.5, 0.06], at: [0, 0, -0.2], finish: glow }
      - { size: [0.5, 0.5, 0.06], at: [0, 0, 0.05], finish: glow }
      - { size: [0.5, 0.5, 0.06], at: [0, 0, 0.3], finish: glow }

  - id: micro-cell
    kind: generator
    from: enemy
    cells: [1, 1, 1]
    massKg: 25
    health: 190
    price: 50
    makesKw: 22
    heats: 4
    shapes:
      - { size: [0.44, 0.44, 0.14], at: [0, 0, -0.18], finish: dark }
      - { kind: cylinder, size: [0.4, 0.4, 0.36], at: [0, 0, 0.07], finish: copper }
      - { kind: cylinder, size: [0.43, 0.43, 0.07], at: [0, 0, 0.08], finish: glow }

  - id: micro-fins
    kind: sink
    from: enemy
    cells: [1, 1, 1]
    massKg: 10
    health: 70
    price: 30
    cools: 9
    soaks: 5
    shapes:
      - { size: [0.42, 0.42, 0.1], at: [0, 0, -0.2], finish: copper }
      - { size: [0.05, 0.42, 0.34], at: [-0.15, 0, 0.02], finish: hot }
      - { size: [0.05, 0.42, 0.34], at: [0, 0, 0.02], finish: hot }
      - { size: [0.05, 0.42, 0.34], at: [0.15, 0, 0.02], finish: hot }

  - id: micro-motor
    kind: engine
    from: enemy
    cells: [1, 1, 1]
    massKg: 25
    health: 110
    price: 50
    pushN: 2600
    drawsKw: 6
    heats: 1
    shapes:
      - { kind: cylinder, size: [0.46, 0.42, 0.42], at: [0, 0, -0.04], axis: x, finish: steel }
      - { kind: cylinder, size: [0.12, 0.45, 0.45], at: [0, 0, -0.03], axis: x, finish: copper }

  - id: micro-gun
    kind: weapon
    from: enemy
    cells: [1, 1, 1]
    massKg: 16
    health: 100
    price: 110
    stands: true
    carries: false
    weapon:
      sort: light
      damage: 6
      reloadS: 0.2
      speed: 170
      rangeM: 130
      spreadDeg: 1.6
      recoil: 35
      energy: 0.8
      heat: 0.6
      turnDegS: 160
      barrelM: 0.6
      gravity: 4
      pitchDeg: [-50, 60]
    shapes:
      - { kind: cylinder, size: [0.36, 0.36, 0.12], at: [0, 0, -0.19], finish: dark }
      - { size: [0.24, 0.3, 0.2], at: [0, -0.02, -0.03], moves: mount }
      - { kind: cylinder, size: [0.05, 0.6, 0.05], at: [0, 0.3, 0], axis: y, finish: steel, moves: barrel }
      - {
          kind: cylinder,
          size: [0.075, 0.084, 0.075],
          at: [0, 0.558, 0],
          axis: y,
          finish: dark,
          moves: barrel,
        }

  - id: micro-plasma
    kind: weapon
    from: enemy
    cells: [1, 1, 1]
    massKg: 28
    health: 120
    price: 330
    stands: true
    carries: false
    weapon:
      sort: artillery
      damage: 42
      reloadS: 2
      speed: 55
      rangeM: 130
      spreadDeg: 1.2
      recoil: 260
      energy: 20
      heat: 8
      turnDegS: 120
      barrelM: 0.6
      gravity: 14
      blastM: 3
      blastPush: 900
      pitchDeg: [-50, 60]
    shapes:
      - { kind: cylinder, size: [0.4, 0.4, 0.12], at: [0, 0, -0.19], finish: dark }
      - { size: [0.3, 0.34, 0.24], at: [0, -0.02, -0.01], moves: mount }
      - { kind: cylinder, size: [0.12, 0.6, 0.12], at: [0, 0.3, 0], axis: y, finish: steel, moves: barrel }
      - { kind: cylinder, size: [0.18, 0.084, 0.18], at: [0, 0.558, 0], axis: y, finish: dark, moves: barrel }
      - { kind: cylinder, size: [0.2, 0.08, 0.2], at: [0, 0.3, 0], axis: y, finish: glow, moves: barrel }
      - { kind: cylinder, size: [0.2, 0.08, 0.2], at: [0, 0.45, 0], axis: y, finish: glow, moves: barrel }

  - id: micro-bomb
    kind: gadget
    from: enemy
    cells: [1, 1, 1]
    massKg: 40
    health: 40
    price: 220
    bursts: 240
    rams: 1
    carries: false
    shapes:
      - { kind: sphere, size: [0.48, 0.48, 0.48], finish: dark }
      - { kind: cylinder, size: [0.5, 0.5, 0.09], finish: hot }
      - { kind: cylinder, size: [0.12, 0.12, 0.1], at: [0, 0, 0.2], finish: glow }

  - id: small-crate
    kind: chassis
    from: enemy
    cells: [3, 3, 2]
    massKg: 90
    health: 50
    price: 100
    base: loose
    shapes:
      - { size: [1.22, 1.22, 0.96], finish: wood }
      - { size: [1.3, 0.14, 1], at: [0, -0.45, 0], finish: steel }
      - { size: [1.3, 0.14, 1], at: [0, 0.45, 0], finish: steel }
      - { size: [0.14, 1.3, 0.98], finish: steel }

  - id: large-crate
    kind: chassis
    from: enemy
    cells: [3, 5, 3]
    massKg: 260
    health: 160
    price: 300
    base: loose
    shapes:
      - { size: [1.42, 2.42, 1.46], finish: wood }
      - { size: [1.5, 0.14, 1.5], at: [0, -1.05, 0], finish: steel }
      - { size: [1.5, 0.14, 1.5], at: [0, 1.05, 0], finish: steel }
      - { size: [0.14, 2.5, 1.48], finish: steel }

  - id: vault
    kind: chassis
    from: enemy
    cells: [3, 3, 3]
    massKg: 1200
    health: 700
    price: 700
    base: loose
    armour: 3
    shapes:
      - { size: [1.42, 1.42, 1.46], finish: steel }
      - { size: [1.5, 0.14, 1.5], at: [0, -0.55, 0], finish: dark }
      - { size: [1.5, 0.14, 1.5], at: [0, 0.55, 0], finish: dark }
      - { size: [0.14, 1.5, 1.48], finish: dark }
      - { kind: cylinder, size: [0.5, 1.5, 0.5], axis: y, finish: glow }

  - id: fuel-drum
    kind: chassis
    from: enemy
    cells: [3, 3, 3]
    massKg: 160
    health: 40
    price: 150
    base: loose
    bursts: 420
    shapes:
      - { kind: cylinder, size: [1.1, 1.1, 1.5], finish: copper }
      - { kind: cylinder, size: [1.16, 1.16, 0.1], at: [0, 0, -0.4], finish: dark }
      - { kind: cylinder, size: [1.16, 1.16, 0.1], at: [0, 0, 0.4], finish: dark }
      - { kind: cylinder, size: [1.13, 1.13, 0.24], finish: hot }
