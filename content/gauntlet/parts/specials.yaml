parts:
  - id: storm-gun
    kind: weapon
    from: token
    cells: [1, 1, 1]
    massKg: 120
    health: 420
    price: 700
    stands: true
    carries: false
    weapon:
      sort: artillery
      damage: 29
      reloadS: 0.3
      speed: 170
      rangeM: 200
      spreadDeg: 0.9
      recoil: 160
      energy: 6
      heat: 3
      turnDegS: 170
      barrelM: 1.1
      gravity: 8
      blastM: 2.2
      blastPush: 300
    shapes:
      - { kind: cylinder, size: [0.46, 0.46, 0.12], at: [0, 0, -0.19], finish: dark }
      - { size: [0.42, 0.46, 0.32], at: [0, -0.02, 0.03], moves: mount }
      - { kind: cylinder, size: [0.11, 1.1, 0.11], at: [0, 0.55, 0], axis: y, finish: steel, moves: barrel }
      - {
          kind: cylinder,
          size: [0.165, 0.154, 0.165],
          at: [0, 1.023, 0],
          axis: y,
          finish: dark,
          moves: barrel,
        }
      - { kind: cylinder, size: [0.2, 0.08, 0.2], at: [0, 0.4, 0], axis: y, finish: glow, moves: barrel }
      - { kind: cylinder, size: [0.2, 0.08, 0.2], at: [0, 0.6, 0], axis: y, finish: glow, moves: barrel }
      - { kind: cylinder, size: [0.2, 0.08, 0.2], at: [0, 0.8, 0], axis: y, finish: glow, moves: barrel }

  - id: sun-lance
    kind: weapon
    from: token
    cells: [1, 3, 1]
    massKg: 380
    health: 900
    price: 1500
    stands: true
    carries: false
    weapon:
      sort: charged
      damage: 480
      reloadS: 0.5
      speed: 110
      rangeM: 240
      spreadDeg: 0.2
      recoil: 4200
      energy: 220
      heat: 50
      turnDegS: 90
      barrelM: 2
      gravity: 42
      blastM: 6
      blastPush: 13000
      chargeS: 2.1
      holdKw: 25
    shapes:
      - { kind: cylinder, size: [0.46, 0.46, 0.12], at: [0, 0, -0.19], finish: dark }
      - { size: [0.48, 1.3, 0.36], at: [0, -0.02, 0.05], moves: mount }
      - { kind: cylinder, size: [0.2, 2, 0.2], at: [0, 1, 0], axis: y, finish: steel, moves: barrel }
      - { kind: cylinder, size: [0.3, 0.28, 0.3], at: [0, 1.86, 0], axis: y, finish: dark, moves: barrel }
      - { kind: cylinder, size: [0.38, 0.08, 0.38], at: [0, 0.8, 0], axis: y, finish: glow, moves: barrel }
      - { kind: cylinder, size: [0.38, 0.08, 0.38], at: [0, 1.1, 0], axis: y, finish: glow, moves: barrel }
      - { kind: cylinder, size: [0.38, 0.08, 0.38], at: [0, 1.4, 0], axis: y, finish: glow, moves: barrel }
      - { kind: cylinder, size: [0.38, 0.08, 0.38], at: [0, 1.7, 0], axis: y, finish: glow, moves: barrel }
      - { kind: sphere, size: [0.34, 0.34, 0.34], at: [0, -0.45, 0.08], finish: glow, moves: mount }

  - id: cold-core
    kind: generator
    from: token
    cells: [1, 1, 1]
    massKg: 70
    health: 300
    price: 700
    makesKw: 110
    storesKj: 60
    heats: 2
    shapes:
      - { kind: sphere, size: [0.4, 0.4, 0.4], finish: glow }
      - { size: [0.5, 0.5, 0.07], at: [0, 0, -0.215], finish: trim }
      - { size: [0.5, 0.5, 0.07], at: [0, 0, 0.215], finish: trim }
      - { kind: cylinder, size: [0.07, 0.44, 0.44], axis: x, finish: steel }

  - id: frost-sink
    kind: sink
    from: token
    cells: [1, 1, 1]
    massKg: 50
    health: 280
    price: 520
    cools: 70
    soaks: 60
    shapes:
      - { kind: cylinder, size: [0.3, 0.3, 0.5], finish: glow }
      - { kind: cylinder, size: [0.5, 0.5, 0.05], at: [0, 0, -0.2], finish: hot }
      - { kind: cylinder, size: [0.5, 0.5, 0.05], at: [0, 0, -0.07], finish: hot }
      - { kind: cylinder, size: [0.5, 0.5, 0.05], at: [0, 0, 0.07], finish: hot }
      - { kind: cylinder, size: [0.5, 0.5, 0.05], at: [0, 0, 0.2], finish: hot }

  - id: star-plate
    kind: armour
    from: token
    cells: [3, 1, 1]
    massKg: 70
    health: 1500
    price: 420
    armour: 8
    blastProof: 0.5
    shapes:
      - { size: [1.5, 0.46, 0.5], finish: steel }
      - { size: [1.3, 0.5, 0.07], finish: glow }
