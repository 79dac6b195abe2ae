designs:
  - id: turret-micro
    role: turret
    parts:
      - { part: post, at: [-1, -1, 0] }
      - { part: computer, at: [0, 0, 1] }
      - { part: micro-cell, at: [-1, 0, 1] }
      - { part: micro-fins, at: [1, 0, 1] }
      - { part: micro-gun, at: [0, 0, 2] }

  - id: turret-light
    role: turret
    parts:
      - { part: post, at: [-1, -1, 0] }
      - { part: computer, at: [0, 0, 1] }
      - { part: micro-cell, at: [-1, 0, 1] }
      - { part: fins, at: [1, 0, 1] }
      - { part: plate, at: [0, 1, 1] }
      - { part: light-gun, at: [0, 0, 2] }

  - id: turret-twin
    role: turret
    parts:
      - { part: post, at: [-1, -1, 0] }
      - { part: computer, at: [0, 0, 1] }
      - { part: dynamo, at: [-1, -1, 1], turn: 1 }
      - { part: fins, at: [1, -1, 1] }
      - { part: wall, at: [-1, 1, 1] }
      - { part: block, at: [-1, 0, 1] }
      - { part: block, at: [1, 0, 1] }
      - { part: light-gun, at: [-1, 0, 2] }
      - { part: light-gun, at: [1, 0, 2] }

  - id: turret-medium
    role: turret
    parts:
      - { part: plinth, at: [-2, -2, 0] }
      - { part: mainframe, at: [0, 0, 1] }
      - { part: dynamo, at: [-1, -1, 1] }
      - { part: fins, at: [1, 0, 1] }
      - { part: slope, at: [-1, 1, 1] }
      - { part: medium-gun, at: [0, 0, 3] }

  - id: turret-cannon
    role: turret
    parts:
      - { part: plinth, at: [-2, -2, 0] }
      - { part: mainframe, at: [0, 0, 1] }
      - { part: dynamo, at: [-1, -1, 1] }
      - { part: fins, at: [1, 0, 1] }
      - { part: fins, at: [1, -1, 1] }
      - { part: wall, at: [-1, 1, 1] }
      - { part: slope, at: [-1, 2, 1] }
      - { part: mast, at: [0, -1, 1] }
      - { part: cannon, at: [0, -1, 3] }

  - id: turret-artillery
    role: turret
    parts:
      - { part: plinth, at: [-2, -2, 0] }
      - { part: mainframe, at: [0, 0, 1] }
      - { part: dynamo, at: [-1, -1, 1] }
      - { part: fins, at: [1, 0, 1] }
      - { part: fins, at: [1, -1, 1] }
      - { part: capacitor, at: [0, -2, 1] }
      - { part: wall, at: [-1, 1, 1] }
      - { part: mast, at: [0, -1, 1] }
      - { part: artillery, at: [0, -1, 3] }

  - id: turret-charged
    role: turret
    parts:
      - { part: plinth, at: [-2, -2, 0] }
      - { part: mainframe, at: [0, 0, 1] }
      - { part: dynamo, at: [-1, -1, 1] }
      - { part: fins, at: [1, 0, 1] }
      - { part: fins, at: [1, -1, 1] }
      - { part: capacitor, at: [0, -2, 1] }
      - { part: wall, at: [-1, 1, 1] }
      - { part: slope, at: [-1, 2, 1] }
      - { part: mast, at: [0, -1, 1] }
      - { part: charged-gun, at: [0, -1, 3] }

  - id: turret-fortress
    role: turret
    parts:
      - { part: keep, at: [-3, -3, 0] }
      - { part: mainframe, at: [0, 0, 1] }
      - { part: generator, at: [-1, -2, 1] }
      - { part: radiator, at: [-1, -3, 1] }
      - { part: fins, at: [-2, -2, 1] }
      - { part: fins, at: [2, -2, 1] }
      - { part: slab, at: [-1, 1, 1] }
      - { part: slope, at: [-1, 3, 1] }
      - { part: wall, at: [-3, -1, 1], turn: 1 }
      - { part: wall, at: [3, -1, 1], turn: 3 }
      - { part: mast, at: [-1, 0, 1] }
      - { part: mast, at: [1, 0, 1] }
      - { part: cannon, at: [-1, 0, 3] }
      - { part: cannon, at: [1, 0, 3] }
      - { part: medium-gun, at: [-3, 0, 2] }
      - { part: medium-gun, at: [3, 0, 2] }
