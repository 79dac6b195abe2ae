designs:
  - id: raider
    role: vehicle
    parts:
      - { part: dart, at: [-1, -3, 0] }
      - { part: pod, at: [0, -1, 1] }
      - { part: motor, at: [0, -3, 1] }
      - { part: dynamo, at: [-1, -3, 1] }
      - { part: fins, at: [1, -3, 1] }
      - { part: fins, at: [1, -2, 1] }
      - { part: wall, at: [-1, 2, 1] }
      - { part: slope, at: [-1, 3, 1] }
      - { part: light-gun, at: [-1, 2, 2] }
      - { part: light-gun, at: [1, 2, 2] }

  - id: gunner
    role: vehicle
    parts:
      - { part: mule, at: [-2, -4, 0] }
      - { part: cab, at: [-1, 0, 1] }
      - { part: v8, at: [-1, -4, 1] }
      - { part: dynamo, at: [-1, -2, 1] }
      - { part: dynamo, at: [1, -2, 1] }
      - { part: radiator, at: [-1, -3, 2] }
      - { part: slope, at: [-1, 3, 1] }
      - { part: medium-gun, at: [0, 1, 3] }
      - { part: light-gun, at: [-2, 2, 1] }
      - { part: light-gun, at: [2, 2, 1] }

  - id: rammer
    role: vehicle
    parts:
      - { part: mule, at: [-2, -4, 0] }
      - { part: cab, at: [-1, 0, 1] }
      - { part: v8, at: [-1, -4, 1] }
      - { part: dynamo, at: [-1, -2, 1] }
      - { part: dynamo, at: [1, -2, 1] }
      - { part: fins, at: [0, -2, 1] }
      - { part: fins, at: [0, -1, 1] }
      - { part: ram, at: [-1, 5, 0] }
      - { part: ram, at: [-1, 4, 1] }
      - { part: wall, at: [-1, 3, 1] }
      - { part: scatter-gun, at: [0, 1, 3] }

  - id: hunter
    role: vehicle
    parts:
      - { part: mule, at: [-2, -4, 0] }
      - { part: cab, at: [-1, 0, 1] }
      - { part: v8, at: [-1, -4, 1] }
      - { part: generator, at: [-1, -2, 1] }
      - { part: radiator, at: [-1, -3, 2] }
      - { part: slope, at: [-1, 4, 1] }
      - { part: wall, at: [-1, 3, 1] }
      - { part: wall, at: [-2, -1, 1], turn: 1 }
      - { part: wall, at: [2, -1, 1], turn: 3 }
      - { part: cannon, at: [0, 0, 3] }
      - { part: light-gun, at: [-2, 1, 2] }
      - { part: light-gun, at: [2, 1, 2] }

  - id: bombard
    role: vehicle
    parts:
      - { part: mule, at: [-2, -4, 0] }
      - { part: cab, at: [-1, 0, 1] }
      - { part: v8, at: [-1, -4, 1] }
      - { part: generator, at: [-1, -2, 1] }
      - { part: radiator, at: [-1, -3, 2] }
      - { part: capacitor, at: [-2, -2, 1] }
      - { part: capacitor, at: [2, -2, 1] }
      - { part: fins, at: [-2, -3, 1] }
      - { part: slope, at: [-1, 3, 1] }
      - { part: wall, at: [-2, -1, 1], turn: 1 }
      - { part: wall, at: [2, -1, 1], turn: 3 }
      - { part: artillery, at: [-2, 0, 2] }
      - { part: artillery, at: [2, 0, 2] }

  - id: lancer
    role: vehicle
    parts:
      - { part: mule, at: [-2, -4, 0] }
      - { part: cab, at: [-1, 0, 1] }
      - { part: v8, at: [-1, -4, 1] }
      - { part: generator, at: [-1, -2, 1] }
      - { part: radiator, at: [-1, -3, 2] }
      - { part: capacitor, at: [-2, -2, 1] }
      - { part: capacitor, at: [2, -2, 1] }
      - { part: fins, at: [-2, -3, 1] }
      - { part: fins, at: [2, -3, 1] }
      - { part: slope, at: [-1, 4, 1] }
      - { part: wall, at: [-1, 3, 1] }
      - { part: wall, at: [-2, -1, 1], turn: 1 }
      - { part: wall, at: [2, -1, 1], turn: 3 }
      - { part: charged-gun, at: [0, 0, 3] }
      - { part: medium-gun, at: [-2, 1, 2] }
      - { part: medium-gun, at: [2, 1, 2] }

  - id: warden
    role: vehicle
    parts:
      - { part: ridgeback, at: [-2, -5, 0] }
      - { part: bunker, at: [-1, 0, 1] }
      - { part: hauler, at: [-1, -5, 1] }
      - { part: generator, at: [-1, -3, 1] }
      - { part: dynamo, at: [-2, -3, 1] }
      - { part: dynamo, at: [2, -3, 1] }
      - { part: radiator, at: [-1, -1, 1] }
      - { part: radiator, at: [-1, -3, 2] }
      - { part: slope, at: [-1, 5, 1] }
      - { part: wall, at: [-1, 4, 1] }
      - { part: wall, at: [-1, 3, 1] }
      - { part: wall, at: [-2, 0, 1], turn: 1 }
      - { part: wall, at: [2, 0, 1], turn: 3 }
      - { part: cannon, at: [-1, 3, 2] }
      - { part: cannon, at: [1, 3, 2] }
      - { part: medium-gun, at: [-2, 1, 2] }
      - { part: medium-gun, at: [2, 1, 2] }
