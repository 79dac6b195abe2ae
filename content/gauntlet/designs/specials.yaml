designs:
  - id: special-courier
    role: special
    parts:
      - { part: dart, at: [-1, -3, 0] }
      - { part: pod, at: [0, -1, 1] }
      - { part: turbine, at: [0, -4, 1] }
      - { part: cold-core, at: [-1, -2, 1] }
      - { part: frost-sink, at: [1, -2, 1] }
      - { part: wall, at: [-1, 2, 1] }
      - { part: slope, at: [-1, 3, 1] }
      - { part: ceramic, at: [-1, -1, 1], turn: 1 }
      - { part: ceramic, at: [1, -1, 1], turn: 3 }
      - { part: storm-gun, at: [0, 2, 2] }

  - id: special-baron
    role: special
    parts:
      - { part: mule, at: [-2, -4, 0] }
      - { part: cab, at: [-1, 0, 1] }
      - { part: v8, at: [-1, -4, 1] }
      - { part: generator, at: [-1, -2, 1] }
      - { part: cold-core, at: [-2, -2, 1] }
      - { part: frost-sink, at: [2, -2, 1] }
      - { part: fins, at: [-2, -3, 1] }
      - { part: fins, at: [2, -3, 1] }
      - { part: star-plate, at: [-1, 3, 1] }
      - { part: slope, at: [-1, 4, 1] }
      - { part: wall, at: [-2, -1, 1], turn: 1 }
      - { part: wall, at: [2, -1, 1], turn: 3 }
      - { part: storm-gun, at: [-2, 1, 2] }
      - { part: storm-gun, at: [2, 1, 2] }
      - { part: cannon, at: [0, 0, 3] }

  - id: special-colossus
    role: special
    parts:
      - { part: bastion, at: [-3, -5, 0] }
      - { part: bunker, at: [-1, -1, 1] }
      - { part: hauler, at: [-1, -5, 1] }
      - { part: reactor, at: [-1, -3, 1] }
      - { part: frost-sink, at: [-2, -2, 1] }
      - { part: frost-sink, at: [2, -2, 1] }
      - { part: capacitor-bank, at: [-2, -1, 1] }
      - { part: capacitor-bank, at: [2, -1, 1] }
      - { part: star-plate, at: [-1, 3, 1] }
      - { part: slope, at: [-1, 5, 1] }
      - { part: wall, at: [-1, 4, 1] }
      - { part: wall, at: [-3, 1, 1], turn: 1 }
      - { part: wall, at: [3, 1, 1], turn: 3 }
      - { part: wall, at: [-3, -3, 1], turn: 1 }
      - { part: wall, at: [3, -3, 1], turn: 3 }
      - { part: roof, at: [-1, -1, 2] }
      - { part: sun-lance, at: [0, -1, 3] }
      - { part: cannon, at: [-1, 3, 2] }
      - { part: cannon, at: [1, 3, 2] }
      - { part: medium-gun, at: [-3, 2, 2] }
      - { part: medium-gun, at: [3, 2, 2] }
