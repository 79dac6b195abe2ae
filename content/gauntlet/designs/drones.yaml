designs:
  - id: drone-scout
    role: drone
    parts:
      - { part: drone-frame, at: [-1, -1, 0] }
      - { part: rotor, at: [-2, 1, 0] }
      - { part: rotor, at: [2, 1, 0] }
      - { part: rotor, at: [-2, -1, 0] }
      - { part: rotor, at: [2, -1, 0] }
      - { part: computer, at: [0, 0, 1] }
      - { part: micro-cell, at: [0, -1, 1] }
      - { part: micro-fins, at: [0, -2, 0] }
      - { part: micro-gun, at: [0, 1, 1] }

  - id: drone-gunner
    role: drone
    parts:
      - { part: drone-frame, at: [-1, -1, 0] }
      - { part: rotor, at: [-2, 1, 0] }
      - { part: rotor, at: [2, 1, 0] }
      - { part: rotor, at: [-2, -1, 0] }
      - { part: rotor, at: [2, -1, 0] }
      - { part: computer, at: [0, 0, 1] }
      - { part: micro-cell, at: [0, -1, 1] }
      - { part: micro-fins, at: [-1, -1, 1] }
      - { part: micro-fins, at: [1, -1, 1] }
      - { part: light-gun, at: [0, 1, 1] }
      - { part: micro-gun, at: [0, 0, 2] }

  - id: drone-plasma
    role: drone
    parts:
      - { part: drone-frame, at: [-1, -1, 0] }
      - { part: rotor, at: [-2, 1, 0] }
      - { part: rotor, at: [2, 1, 0] }
      - { part: rotor, at: [-2, -1, 0] }
      - { part: rotor, at: [2, -1, 0] }
      - { part: computer, at: [0, 0, 1] }
      - { part: micro-cell, at: [0, -1, 1] }
      - { part: micro-fins, at: [-1, -1, 1] }
      - { part: micro-fins, at: [1, -1, 1] }
      - { part: micro-plasma, at: [-1, 1, 1] }
      - { part: micro-plasma, at: [1, 1, 1] }
      - { part: micro-cell, at: [0, -2, 0] }
