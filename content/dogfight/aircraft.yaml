# Published figures, rounded; sources differ by a few per cent, and by mark. Muzzle positions are estimates, and each
# drag coefficient is the one that gives the published top speed.
aircraft:
  - id: goshawk
    maker: Curtiss
    name: F11C Goshawk
    year: 1932
    role: fighter
    wings: biplane
    engine: radial
    gear: spatted
    cockpit: open
    spanM: 9.6
    lengthM: 6.88
    heightM: 2.96
    wingAreaM2: 24.3
    emptyKg: 1378
    takeOffKg: 1874
    powerKw: 522
    dragCoefficient: 0.035
    published: { topSpeedKmh: 325, climbMs: 11.7, ceilingM: 7650 }
    mounts:
      - { calibreMm: 7.62, at: [-0.22, 2.3, 0.55] }
      - { calibreMm: 7.62, at: [0.22, 2.3, 0.55] }

  - id: fury
    maker: Hawker
    name: Fury II
    year: 1936
    role: fighter
    wings: biplane
    engine: inline
    gear: spatted
    cockpit: open
    spanM: 9.14
    lengthM: 8.15
    heightM: 3.1
    wingAreaM2: 23.2
    emptyKg: 1240
    takeOffKg: 1637
    powerKw: 477
    dragCoefficient: 0.0253
    published: { topSpeedKmh: 359, climbMs: 13.2, ceilingM: 8990 }
    mounts:
      - { calibreMm: 7.7, at: [-0.2, 2.4, 0.5] }
      - { calibreMm: 7.7, at: [0.2, 2.4, 0.5] }

  - id: gladiator
    maker: Gloster
    name: Gladiator
    year: 1934
    role: fighter
    wings: biplane
    engine: radial
    gear: fixed
    cockpit: closed
    spanM: 9.83
    lengthM: 8.36
    heightM: 3.58
    wingAreaM2: 30
    emptyKg: 1459
    takeOffKg: 2084
    powerKw: 619
    dragCoefficient: 0.0177
    published: { topSpeedKmh: 407, climbMs: 11.7, ceilingM: 10000 }
    mounts:
      - { calibreMm: 7.7, at: [-0.6, 2.4, 0] }
      - { calibreMm: 7.7, at: [0.6, 2.4, 0] }
      - { calibreMm: 7.7, at: [-1.8, 1.9, -0.65] }
      - { calibreMm: 7.7, at: [1.8, 1.9, -0.65] }

  - id: cr32
    maker: Fiat
    name: CR.32
    year: 1933
    role: fighter
    wings: biplane
    engine: inline
    gear: spatted
    cockpit: open
    spanM: 9.5
    lengthM: 7.47
    heightM: 2.63
    wingAreaM2: 22.1
    emptyKg: 1455
    takeOffKg: 1975
    powerKw: 447
    dragCoefficient: 0.0244
    published: { topSpeedKmh: 360, climbMs: 9, ceilingM: 8800 }
    mounts:
      - { calibreMm: 12.7, at: [-0.2, 2.4, 0.5] }
      - { calibreMm: 12.7, at: [0.2, 2.4, 0.5] }

  - id: p26
    maker: Boeing
    name: P-26 Peashooter
    year: 1932
    role: fighter
    wings: low
    engine: radial
    gear: spatted
    cockpit: open
    spanM: 8.5
    lengthM: 7.18
    heightM: 3.04
    wingAreaM2: 13.9
    emptyKg: 996
    takeOffKg: 1524
    powerKw: 447
    dragCoefficient: 0.0342
    published: { topSpeedKmh: 377, climbMs: 12, ceilingM: 8350 }
    mounts:
      - { calibreMm: 7.62, at: [-0.35, 2.6, -0.2] }
      - { calibreMm: 12.7, at: [0.35, 2.6, -0.2] }

  - id: p11
    maker: PZL
    name: P.11c
    year: 1934
    role: fighter
    wings: high
    engine: radial
    gear: fixed
    cockpit: open
    spanM: 10.72
    lengthM: 7.55
    heightM: 2.85
    wingAreaM2: 17.9
    emptyKg: 1147
    takeOffKg: 1650
    powerKw: 481
    dragCoefficient: 0.0293
    published: { topSpeedKmh: 375, climbMs: 12.4, ceilingM: 8000 }
    mounts:
      - { calibreMm: 7.92, at: [-0.55, 2.2, 0] }
      - { calibreMm: 7.92, at: [0.55, 2.2, 0] }
      - { calibreMm: 7.92, at: [-1.9, 1.9, 0.85] }
      - { calibreMm: 7.92, at: [1.9, 1.9, 0.85] }

  - id: i16
    maker: Polikarpov
    name: I-16
    year: 1933
    role: fighter
    wings: low
    engine: radial
    gear: retracting
    cockpit: open
    spanM: 9
    lengthM: 6.07
    heightM: 3.25
    wingAreaM2: 14.5
    emptyKg: 1327
    takeOffKg: 1716
    powerKw: 559
    dragCoefficient: 0.025
    published: { topSpeedKmh: 448, climbMs: 14.7, ceilingM: 8270 }
    mounts:
      - { calibreMm: 7.62, at: [-0.25, 2.4, 0.6] }
      - { calibreMm: 7.62, at: [0.25, 2.4, 0.6] }
      - { calibreMm: 7.62, at: [-1.5, 1.9, -0.4] }
      - { calibreMm: 7.62, at: [1.5, 1.9, -0.4] }

  - id: d510
    maker: Dewoitine
    name: D.510
    year: 1934
    role: fighter
    wings: low
    engine: inline
    gear: spatted
    cockpit: open
    spanM: 12.09
    lengthM: 7.94
    heightM: 2.42
    wingAreaM2: 16.5
    emptyKg: 1496
    takeOffKg: 1929
    powerKw: 641
    dragCoefficient: 0.0348
    published: { topSpeedKmh: 402, climbMs: 14.9, ceilingM: 11000 }
    mounts:
      - { calibreMm: 20, at: [0, 3.95, 0] }
      - { calibreMm: 7.5, at: [-2, 1.9, -0.45] }
      - { calibreMm: 7.5, at: [2, 1.9, -0.45] }

  - id: b10
    maker: Martin
    name: B-10
    year: 1932
    role: bomber
    wings: mid
    engine: radial
    engines: 2
    gear: retracting
    cockpit: closed
    spanM: 21.49
    lengthM: 13.64
    heightM: 4.7
    wingAreaM2: 63
    emptyKg: 4391
    takeOffKg: 6668
    powerKw: 578
    dragCoefficient: 0.0244
    published: { topSpeedKmh: 343, climbMs: 7, ceilingM: 7380 }
    gunners:
      - { calibreMm: 7.62, at: [0, 6.3, 0.6], facing: ahead }
      - { calibreMm: 7.62, at: [0, -2.2, 1.2], facing: astern }
    bombs: 8

  - id: heyford
    maker: Handley Page
    name: Heyford
    year: 1930
    role: bomber
    wings: biplane
    engine: inline
    engines: 2
    gear: spatted
    cockpit: open
    spanM: 22.86
    lengthM: 17.68
    heightM: 5.33
    wingAreaM2: 136.6
    emptyKg: 4173
    takeOffKg: 7666
    powerKw: 391
    dragCoefficient: 0.0226
    published: { topSpeedKmh: 229, climbMs: 3.6, ceilingM: 6400 }
    gunners:
      - { calibreMm: 7.7, at: [0, 8.3, 0.8], facing: ahead }
      - { calibreMm: 7.7, at: [0, -2.5, 1], facing: astern }
    bombs: 12

  - id: dc2
    maker: Douglas
    name: DC-2
    year: 1934
    role: transport
    wings: low
    engine: radial
    engines: 2
    gear: retracting
    cockpit: closed
    spanM: 25.91
    lengthM: 18.89
    heightM: 4.97
    wingAreaM2: 87.2
    emptyKg: 5628
    takeOffKg: 8419
    powerKw: 540
    dragCoefficient: 0.0158
    published: { topSpeedKmh: 338, climbMs: 5.1, ceilingM: 6840 }
