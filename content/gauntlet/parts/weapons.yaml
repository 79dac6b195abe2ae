parts:
  - id: light-gun
    kind: weapon
    cells: [1, 1, 1]
    massKg: 45
    health: 260
    price: 240
    stands: true
    carries: false
    weapon:
      sort: light
      damage: 9
      reloadS: 0.1
      speed: 240
      rangeM: 170
      spreadDeg: 1.3
      recoil: 45
      energy: 0.8
      heat: 0.6
      turnDegS: 260
      barrelM: 0.85
      gravity: 4
    shapes:
      - { kind: cylinder, size: [0.46, 0.46, 0.12], at: [0, 0, -0.19], finish: dark }
      - { size: [0.32, 0.4, 0.24], at: [0, -0.02, -0.01], moves: mount }
      - { kind: cylinder, size: [0.07, 0.85, 0.07], at: [0, 0.425, 0], axis: y, finish: steel, moves: barrel }
      - {
          kind: cylinder,
          size: [0.105, 0.119, 0.105],
          at: [0, 0.79, 0],
          axis: y,
          finish: dark,
          moves: barrel,
        }
      - { size: [0.12, 0.22, 0.16], at: [0.19, -0.04, 0], finish: trim, moves: mount }

  - id: medium-gun
    kind: weapon
    cells: [1, 1, 1]
    massKg: 110
    health: 330
    price: 420
    stands: true
    carries: false
    weapon:
      sort: medium
      damage: 25
      reloadS: 0.2
      speed: 260
      rangeM: 220
      spreadDeg: 0.9
      recoil: 190
      energy: 2.6
      heat: 1.7
      turnDegS: 150
      barrelM: 1.15
      gravity: 4
    shapes:
      - { kind: cylinder, size: [0.46, 0.46, 0.12], at: [0, 0, -0.19], finish: dark }
      - { size: [0.42, 0.46, 0.32], at: [0, -0.02, 0.03], moves: mount }
      - { kind: cylinder, size: [0.1, 1.15, 0.1], at: [0, 0.575, 0], axis: y, finish: steel, moves: barrel }
      - { kind: cylinder, size: [0.15, 0.161, 0.15], at: [0, 1.069, 0], axis: y, finish: dark, moves: barrel }
      - { kind: cylinder, size: [0.18, 0.45, 0.18], at: [0, 0.42, 0], axis: y, finish: trim, moves: barrel }

  - id: cannon
    kind: weapon
    cells: [1, 2, 1]
    massKg: 300
    health: 520
    price: 650
    stands: true
    carries: false
    armour: 2
    weapon:
      sort: cannon
      damage: 230
      reloadS: 1.6
      speed: 210
      rangeM: 280
      spreadDeg: 0.35
      recoil: 2200
      energy: 24
      heat: 17
      turnDegS: 75
      barrelM: 1.9
      gravity: 7
      arcDeg: 75
      pitchDeg: [-18, 35]
    shapes:
      - { kind: cylinder, size: [0.46, 0.46, 0.12], at: [0, 0, -0.19], finish: dark }
      - { size: [0.48, 0.9, 0.36], at: [0, -0.02, 0.05], moves: mount }
      - { kind: cylinder, size: [0.16, 1.9, 0.16], at: [0, 0.95, 0], axis: y, finish: steel, moves: barrel }
      - { kind: cylinder, size: [0.24, 0.266, 0.24], at: [0, 1.767, 0], axis: y, finish: dark, moves: barrel }
      - { kind: cylinder, size: [0.26, 0.6, 0.26], at: [0, 0.7, 0], axis: y, finish: trim, moves: barrel }

  - id: scatter-gun
    kind: weapon
    xp: 250
    cells: [1, 1, 1]
    massKg: 90
    health: 340
    price: 340
    stands: true
    carries: false
    weapon:
      sort: medium
      damage: 17
      reloadS: 0.9
      speed: 190
      rangeM: 70
      spreadDeg: 3.4
      recoil: 120
      energy: 9
      heat: 7
      turnDegS: 220
      barrelM: 0.65
      pellets: 8
      gravity: 4
    shapes:
      - { kind: cylinder, size: [0.46, 0.46, 0.12], at: [0, 0, -0.19], finish: dark }
      - { size: [0.44, 0.42, 0.3], at: [0, -0.02, 0.02], moves: mount }
      - {
          kind: cylinder,
          size: [0.13, 0.65, 0.13],
          at: [-0.104, 0.325, 0],
          axis: y,
          finish: steel,
          moves: barrel,
        }
      - {
          kind: cylinder,
          size: [0.13, 0.65, 0.13],
          at: [0.104, 0.325, 0],
          axis: y,
          finish: steel,
          moves: barrel,
        }
      - {
          kind: cylinder,
          size: [0.195, 0.091, 0.195],
          at: [-0.104, 0.605, 0],
          axis: y,
          finish: dark,
          moves: barrel,
        }
      - {
          kind: cylinder,
          size: [0.195, 0.091, 0.195],
          at: [0.104, 0.605, 0],
          axis: y,
          finish: dark,
          moves: barrel,
        }

  - id: artillery
    kind: weapon
    xp: 600
    cells: [1, 2, 2]
    massKg: 280
    health: 560
    price: 720
    stands: true
    carries: false
    weapon:
      sort: artillery
      damage: 150
      reloadS: 2
      speed: 78
      rangeM: 230
      spreadDeg: 0.9
      recoil: 1300
      energy: 55
      heat: 22
      turnDegS: 90
      barrelM: 1.1
      gravity: 24
      blastM: 5.5
      blastPush: 3500
      pitchDeg: [-15, 65]
    shapes:
      - { kind: cylinder, size: [0.5, 0.5, 0.14], at: [0, 0, -0.43], finish: dark }
      - { size: [0.5, 0.8, 0.5], at: [0, -0.05, -0.14], moves: mount }
      - { kind: sphere, size: [0.46, 0.46, 0.46], at: [0, 0, 0.02], finish: trim, moves: barrel }
      - { kind: cylinder, size: [0.34, 1.1, 0.34], at: [0, 0.55, 0], axis: y, finish: dark, moves: barrel }
      - { kind: cylinder, size: [0.4, 0.08, 0.4], at: [0, 0.45, 0], axis: y, finish: glow, moves: barrel }
      - { kind: cylinder, size: [0.4, 0.08, 0.4], at: [0, 0.7, 0], axis: y, finish: glow, moves: barrel }
      - { kind: cylinder, size: [0.4, 0.08, 0.4], at: [0, 0.95, 0], axis: y, finish: glow, moves: barrel }

  - id: charged-gun
    kind: weapon
    xp: 1100
    cells: [1, 2, 1]
    massKg: 210
    health: 440
    price: 900
    stands: true
    carries: false
    weapon:
      sort: charged
      damage: 185
      reloadS: 0.4
      speed: 90
      rangeM: 190
      spreadDeg: 0.3
      recoil: 2000
      energy: 100
      heat: 27
      turnDegS: 120
      barrelM: 1.3
      gravity: 40
      blastM: 4
      blastPush: 7000
      chargeS: 1.5
      holdKw: 14
    shapes:
      - { kind: cylinder, size: [0.46, 0.46, 0.12], at: [0, 0, -0.19], finish: dark }
      - { size: [0.46, 0.8, 0.34], at: [0, -0.02, 0.04], moves: mount }
      - { kind: cylinder, size: [0.14, 1.3, 0.14], at: [0, 0.65, 0], axis: y, finish: steel, moves: barrel }
      - { kind: cylinder, size: [0.21, 0.182, 0.21], at: [0, 1.209, 0], axis: y, finish: dark, moves: barrel }
      - { kind: cylinder, size: [0.3, 0.08, 0.3], at: [0, 0.55, 0], axis: y, finish: glow, moves: barrel }
      - { kind: cylinder, size: [0.3, 0.08, 0.3], at: [0, 0.78, 0], axis: y, finish: glow, moves: barrel }
      - { kind: cylinder, size: [0.3, 0.08, 0.3], at: [0, 1.01, 0], axis: y, finish: glow, moves: barrel }
      - { kind: sphere, size: [0.3, 0.3, 0.3], at: [0, -0.28, 0.1], finish: glow, moves: mount }

  - id: rotary-gun
    kind: weapon
    xp: 1600
    cells: [1, 2, 1]
    massKg: 190
    health: 460
    price: 760
    stands: true
    carries: false
    weapon:
      sort: light
      damage: 13
      reloadS: 0.1
      speed: 250
      rangeM: 170
      spreadDeg: 1.6
      recoil: 60
      energy: 3.2
      heat: 2.3
      turnDegS: 170
      barrelM: 1.3
      pellets: 3
      gravity: 4
    shapes:
      - { kind: cylinder, size: [0.46, 0.46, 0.12], at: [0, 0, -0.19], finish: dark }
      - { size: [0.46, 0.8, 0.34], at: [0, -0.02, 0.04], moves: mount }
      - {
          kind: cylinder,
          size: [0.08, 1.3, 0.08],
          at: [-0.064, 0.65, 0],
          axis: y,
          finish: steel,
          moves: barrel,
        }
      - {
          kind: cylinder,
          size: [0.08, 1.3, 0.08],
          at: [0.064, 0.65, 0],
          axis: y,
          finish: steel,
          moves: barrel,
        }
      - {
          kind: cylinder,
          size: [0.12, 0.182, 0.12],
          at: [-0.064, 1.209, 0],
          axis: y,
          finish: dark,
          moves: barrel,
        }
      - {
          kind: cylinder,
          size: [0.12, 0.182, 0.12],
          at: [0.064, 1.209, 0],
          axis: y,
          finish: dark,
          moves: barrel,
        }
      - { kind: cylinder, size: [0.28, 0.1, 0.28], at: [0, 0.55, 0], axis: y, finish: trim, moves: barrel }
      - { kind: cylinder, size: [0.28, 0.1, 0.28], at: [0, 1, 0], axis: y, finish: trim, moves: barrel }

  - id: long-gun
    kind: weapon
    xp: 2400
    cells: [1, 3, 1]
    massKg: 340
    health: 520
    price: 760
    stands: true
    carries: false
    weapon:
      sort: cannon
      damage: 420
      reloadS: 2.1
      speed: 420
      rangeM: 380
      spreadDeg: 0.08
      recoil: 3000
      energy: 40
      heat: 21
      turnDegS: 70
      barrelM: 2.8
      gravity: 3
      arcDeg: 50
      pitchDeg: [-14, 25]
    shapes:
      - { kind: cylinder, size: [0.46, 0.46, 0.12], at: [0, 0, -0.19], finish: dark }
      - { size: [0.44, 1.3, 0.32], at: [0, -0.02, 0.03], moves: mount }
      - { kind: cylinder, size: [0.12, 2.8, 0.12], at: [0, 1.4, 0], axis: y, finish: steel, moves: barrel }
      - { kind: cylinder, size: [0.18, 0.392, 0.18], at: [0, 2.604, 0], axis: y, finish: dark, moves: barrel }
      - { kind: cylinder, size: [0.2, 1, 0.2], at: [0, 1, 0], axis: y, finish: trim, moves: barrel }
      - { kind: cylinder, size: [0.1, 0.4, 0.1], at: [0.14, 0.1, 0.19], axis: y, finish: glass, moves: mount }

  - id: tank-turret
    kind: weapon
    xp: 4000
    cells: [3, 3, 1]
    massKg: 950
    health: 1700
    price: 1600
    stands: true
    carries: false
    armour: 6
    weapon:
      sort: cannon
      damage: 270
      reloadS: 1.2
      speed: 240
      rangeM: 280
      spreadDeg: 0.4
      recoil: 1800
      energy: 44
      heat: 30
      turnDegS: 70
      barrelM: 2.2
      pellets: 2
      gravity: 7
      pitchDeg: [-14, 35]
    shapes:
      - { kind: cylinder, size: [1.4, 1.4, 0.1], at: [0, 0, -0.2], finish: dark }
      - { size: [1.25, 0.9, 0.4], at: [0, -0.2, 0.05], moves: mount }
      - { kind: wedge, size: [1.25, 0.4, 0.4], at: [0, 0.45, 0.05], finish: trim, moves: mount }
      - {
          kind: cylinder,
          size: [0.17, 2.2, 0.17],
          at: [-0.25, 1.1, 0],
          axis: y,
          finish: steel,
          moves: barrel,
        }
      - { kind: cylinder, size: [0.17, 2.2, 0.17], at: [0.25, 1.1, 0], axis: y, finish: steel, moves: barrel }
      - {
          kind: cylinder,
          size: [0.26, 0.3, 0.26],
          at: [-0.25, 2.05, 0],
          axis: y,
          finish: dark,
          moves: barrel,
        }
      - { kind: cylinder, size: [0.26, 0.3, 0.26], at: [0.25, 2.05, 0], axis: y, finish: dark, moves: barrel }
