designs:
  - id: micro-runner
    role: micro
    parts:
      - { part: micro-chassis, at: [-1, -2, 0] }
      - { part: computer, at: [0, 0, 1] }
      - { part: micro-cell, at: [0, -1, 1] }
      - { part: micro-motor, at: [0, -2, 1] }
      - { part: micro-fins, at: [1, -1, 1] }
      - { part: micro-gun, at: [0, 0, 2] }
      - { part: plate, at: [0, 1, 1] }

  - id: micro-twin
    role: micro
    parts:
      - { part: micro-chassis, at: [-1, -2, 0] }
      - { part: computer, at: [0, 0, 1] }
      - { part: micro-cell, at: [0, -1, 1] }
      - { part: micro-motor, at: [0, -2, 1] }
      - { part: micro-fins, at: [-1, -1, 1] }
      - { part: micro-fins, at: [1, -1, 1] }
      - { part: micro-gun, at: [-1, 1, 1] }
      - { part: micro-gun, at: [1, 1, 1] }
      - { part: light-gun, at: [0, 0, 2] }
      - { part: plate, at: [0, 1, 1] }

  - id: micro-spark
    role: micro
    parts:
      - { part: micro-chassis, at: [-1, -2, 0] }
      - { part: computer, at: [0, 0, 1] }
      - { part: micro-cell, at: [0, -1, 1] }
      - { part: micro-motor, at: [0, -2, 1] }
      - { part: micro-fins, at: [-1, -1, 1] }
      - { part: micro-fins, at: [1, -1, 1] }
      - { part: micro-plasma, at: [0, 0, 2] }
      - { part: micro-gun, at: [-1, 1, 1] }
      - { part: micro-gun, at: [1, 1, 1] }
      - { part: plate, at: [0, 1, 1] }

  - id: micro-bomb
    role: micro
    parts:
      - { part: micro-chassis, at: [-1, -2, 0] }
      - { part: computer, at: [0, 0, 1] }
      - { part: micro-cell, at: [0, -1, 1] }
      - { part: micro-motor, at: [0, -2, 1] }
      - { part: micro-fins, at: [1, -1, 1] }
      - { part: micro-bomb, at: [0, 3, 0] }
      - { part: micro-motor, at: [-1, -1, 1] }
