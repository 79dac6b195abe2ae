designs:
  - id: scout
    role: starter
    parts:
      - { part: dart, at: [-1, -3, 0] }
      - { part: pod, at: [0, -1, 1] }
      - { part: slope, at: [-1, 3, 1] }
      - { part: wall, at: [-1, 2, 1] }
      - { part: motor, at: [-1, -3, 1] }
      - { part: motor, at: [1, -3, 1] }
      - { part: dynamo, at: [-1, -1, 1] }
      - { part: dynamo, at: [1, -1, 1] }
      - { part: fins, at: [0, -3, 1] }
      - { part: fins, at: [0, -2, 1] }
      - { part: fins, at: [-1, 1, 1] }
      - { part: fins, at: [1, 1, 1] }
      - { part: plate, at: [-2, -1, 1] }
      - { part: plate, at: [2, -1, 1] }
      - { part: plate, at: [-2, 0, 1] }
      - { part: plate, at: [2, 0, 1] }
      - { part: light-gun, at: [-1, 2, 2] }
      - { part: light-gun, at: [1, 2, 2] }
      - { part: light-gun, at: [-1, 0, 2] }
      - { part: light-gun, at: [1, 0, 2] }

  - id: brawler
    role: starter
    parts:
      - { part: mule, at: [-2, -4, 0] }
      - { part: cab, at: [-1, 0, 1] }
      - { part: motor, at: [0, -4, 1] }
      - { part: dynamo, at: [-1, -2, 1] }
      - { part: dynamo, at: [1, -2, 1] }
      - { part: fins, at: [0, -2, 1] }
      - { part: fins, at: [0, -1, 1] }
      - { part: slope, at: [-1, 3, 1] }
      - { part: wall, at: [-1, 2, 1] }
      - { part: wall, at: [-2, -1, 1], turn: 1 }
      - { part: wall, at: [2, -1, 1], turn: 3 }
      - { part: medium-gun, at: [-1, 1, 3] }
      - { part: medium-gun, at: [1, 1, 3] }

  - id: marksman
    role: starter
    parts:
      - { part: mule, at: [-2, -4, 0] }
      - { part: pod, at: [0, -1, 1] }
      - { part: motor, at: [0, -4, 1] }
      - { part: dynamo, at: [-1, -4, 1] }
      - { part: dynamo, at: [1, -4, 1] }
      - { part: fins, at: [-1, -2, 1] }
      - { part: fins, at: [1, -2, 1] }
      - { part: wall, at: [-1, 2, 1] }
      - { part: block, at: [-1, 1, 1] }
      - { part: cannon, at: [-1, 1, 2] }
      - { part: cannon, at: [1, 1, 2] }
