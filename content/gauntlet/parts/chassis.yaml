parts:
  - id: dart
    kind: chassis
    cells: [3, 7, 1]
    massKg: 420
    health: 2000
    price: 400
    cools: 1
    base: wheels
    soaks: 60
    armour: 2
    wheels:
      axlesM: [1.3, -1.3]
      trackM: 2.15
      radiusM: 0.48
      widthM: 0.55
      travelM: 0.5
      ratedKg: 1900
      grip: 1.5
      lockDeg: 34
      topSpeed: 36
    shapes:
      - { size: [1.5, 3.1, 0.3], at: [0, -0.2, 0.1] }
      - { kind: wedge, size: [1.5, 0.4, 0.3], at: [0, 1.55, 0.1], finish: trim }
      - { size: [1.2, 3.2, 0.2], at: [0, 0, -0.15], finish: dark }
      - { kind: cylinder, size: [1.5, 0.16, 0.16], at: [0, 1.67, -0.12], axis: x, finish: steel }
      - { size: [0.22, 0.08, 0.1], at: [-0.5, 1.59, 0.1], finish: glow }
      - { size: [0.22, 0.08, 0.1], at: [0.5, 1.59, 0.1], finish: glow }
      - { kind: cylinder, size: [1.5, 0.18, 0.18], at: [0, 1.3, -0.16], axis: x, finish: steel }
      - { kind: cylinder, size: [1.5, 0.18, 0.18], at: [0, -1.3, -0.16], axis: x, finish: steel }

  - id: mule
    kind: chassis
    cells: [5, 9, 1]
    massKg: 800
    health: 3200
    price: 650
    cools: 1
    base: wheels
    soaks: 80
    armour: 3
    wheels:
      axlesM: [1.65, -1.65]
      trackM: 3.08
      radiusM: 0.56
      widthM: 0.48
      travelM: 0.6
      ratedKg: 3400
      grip: 1.4
      lockDeg: 34
      topSpeed: 30
    shapes:
      - { size: [2.5, 4.1, 0.3], at: [0, -0.2, 0.1] }
      - { kind: wedge, size: [2.5, 0.4, 0.3], at: [0, 2.05, 0.1], finish: trim }
      - { size: [2.2, 4.2, 0.2], at: [0, 0, -0.15], finish: dark }
      - { kind: cylinder, size: [2.5, 0.16, 0.16], at: [0, 2.17, -0.12], axis: x, finish: steel }
      - { size: [0.22, 0.08, 0.1], at: [-1, 2.09, 0.1], finish: glow }
      - { size: [0.22, 0.08, 0.1], at: [1, 2.09, 0.1], finish: glow }
      - { kind: cylinder, size: [2.5, 0.18, 0.18], at: [0, 1.65, -0.16], axis: x, finish: steel }
      - { kind: cylinder, size: [2.5, 0.18, 0.18], at: [0, -1.65, -0.16], axis: x, finish: steel }

  - id: ridgeback
    kind: chassis
    xp: 700
    cells: [5, 11, 1]
    massKg: 1150
    health: 4400
    price: 1200
    cools: 1
    base: wheels
    soaks: 100
    armour: 3
    wheels:
      axlesM: [2.15, -0.8, -2.15]
      trackM: 3.12
      radiusM: 0.6
      widthM: 0.52
      travelM: 0.7
      ratedKg: 5200
      grip: 1.45
      lockDeg: 36
      topSpeed: 30
    shapes:
      - { size: [2.5, 5.1, 0.3], at: [0, -0.2, 0.1] }
      - { kind: wedge, size: [2.5, 0.4, 0.3], at: [0, 2.55, 0.1], finish: trim }
      - { size: [2.2, 5.2, 0.2], at: [0, 0, -0.15], finish: dark }
      - { kind: cylinder, size: [2.5, 0.16, 0.16], at: [0, 2.67, -0.12], axis: x, finish: steel }
      - { size: [0.22, 0.08, 0.1], at: [-1, 2.59, 0.1], finish: glow }
      - { size: [0.22, 0.08, 0.1], at: [1, 2.59, 0.1], finish: glow }
      - { kind: cylinder, size: [2.5, 0.18, 0.18], at: [0, 2.15, -0.16], axis: x, finish: steel }
      - { kind: cylinder, size: [2.5, 0.18, 0.18], at: [0, -0.8, -0.16], axis: x, finish: steel }
      - { kind: cylinder, size: [2.5, 0.18, 0.18], at: [0, -2.15, -0.16], axis: x, finish: steel }

  - id: bastion
    kind: chassis
    xp: 2200
    cells: [7, 11, 1]
    massKg: 2200
    health: 7000
    price: 2000
    cools: 1
    base: wheels
    soaks: 140
    armour: 5
    wheels:
      axlesM: [2.1, 0, -2.1]
      trackM: 4.22
      radiusM: 0.7
      widthM: 0.62
      travelM: 0.68
      ratedKg: 9000
      grip: 1.35
      lockDeg: 36
      topSpeed: 24
    shapes:
      - { size: [3.5, 5.1, 0.3], at: [0, -0.2, 0.1] }
      - { kind: wedge, size: [3.5, 0.4, 0.3], at: [0, 2.55, 0.1], finish: trim }
      - { size: [3.2, 5.2, 0.2], at: [0, 0, -0.15], finish: dark }
      - { kind: cylinder, size: [3.5, 0.16, 0.16], at: [0, 2.67, -0.12], axis: x, finish: steel }
      - { size: [0.22, 0.08, 0.1], at: [-1.5, 2.59, 0.1], finish: glow }
      - { size: [0.22, 0.08, 0.1], at: [1.5, 2.59, 0.1], finish: glow }
      - { kind: cylinder, size: [3.5, 0.18, 0.18], at: [0, 2.1, -0.16], axis: x, finish: steel }
      - { kind: cylinder, size: [3.5, 0.18, 0.18], at: [0, 0, -0.16], axis: x, finish: steel }
      - { kind: cylinder, size: [3.5, 0.18, 0.18], at: [0, -2.1, -0.16], axis: x, finish: steel }
