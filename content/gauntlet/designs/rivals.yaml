designs:
  - id: skirmisher
    role: rival
    parts:
      - { part: dart, at: [-1, -3, 0] }
      - { part: pod, at: [0, -1, 1] }
      - { part: slope, at: [-1, 3, 1] }
      - { part: wall, at: [-1, 2, 1] }
      - { part: turbine, at: [0, -4, 1] }
      - { part: dynamo, at: [-1, -1, 1] }
      - { part: dynamo, at: [1, -1, 1] }
      - { part: dynamo, at: [-1, -3, 1] }
      - { part: dynamo, at: [1, -3, 1] }
      - { part: fins, at: [-1, 1, 1] }
      - { part: fins, at: [1, 1, 1] }
      - { part: radiator, at: [-1, -3, 2] }
      - { part: medium-gun, at: [-1, 2, 2] }
      - { part: medium-gun, at: [1, 2, 2] }
      - { part: medium-gun, at: [-1, 0, 2] }
      - { part: medium-gun, at: [1, 0, 2] }
      - { part: block, at: [0, -1, 2] }
      - { part: medium-gun, at: [0, -1, 3] }

  - id: gunship
    role: rival
    parts:
      - { part: mule, at: [-2, -4, 0] }
      - { part: cab, at: [-1, 0, 1] }
      - { part: v8, at: [-1, -4, 1] }
      - { part: generator, at: [-1, -2, 1] }
      - { part: radiator, at: [-1, -3, 2] }
      - { part: radiator, at: [-1, -2, 2] }
      - { part: dynamo, at: [-2, -4, 1] }
      - { part: dynamo, at: [2, -4, 1] }
      - { part: slope, at: [-1, 4, 1] }
      - { part: wall, at: [-1, 3, 1] }
      - { part: wall, at: [-1, 2, 1] }
      - { part: wall, at: [-2, -1, 1], turn: 1 }
      - { part: wall, at: [2, -1, 1], turn: 3 }
      - { part: plate, at: [-2, 2, 1] }
      - { part: plate, at: [2, 2, 1] }
      - { part: fins, at: [-2, -2, 1] }
      - { part: fins, at: [2, -2, 1] }
      - { part: rotary-gun, at: [-2, 0, 2] }
      - { part: rotary-gun, at: [2, 0, 2] }
      - { part: medium-gun, at: [-1, 1, 3] }
      - { part: medium-gun, at: [1, 1, 3] }
      - { part: medium-gun, at: [-1, 3, 2] }
      - { part: medium-gun, at: [1, 3, 2] }
      - { part: gyro, at: [0, -1, 2] }

  - id: breaker
    role: rival
    parts:
      - { part: ridgeback, at: [-2, -5, 0] }
      - { part: bunker, at: [-1, -1, 1] }
      - { part: v8, at: [-1, -5, 1] }
      - { part: turbine, at: [-2, -5, 1] }
      - { part: turbine, at: [2, -5, 1] }
      - { part: generator, at: [-1, -3, 1] }
      - { part: dynamo, at: [-2, -2, 1] }
      - { part: dynamo, at: [2, -2, 1] }
      - { part: radiator, at: [-1, -4, 2] }
      - { part: radiator, at: [-1, -3, 2] }
      - { part: ram, at: [-1, 6, 0] }
      - { part: ram, at: [-1, 5, 1] }
      - { part: wall, at: [-1, 4, 1] }
      - { part: wall, at: [-1, 3, 1] }
      - { part: wall, at: [-2, 0, 1], turn: 1 }
      - { part: wall, at: [2, 0, 1], turn: 3 }
      - { part: scatter-gun, at: [-1, 3, 2] }
      - { part: scatter-gun, at: [1, 3, 2] }
      - { part: scatter-gun, at: [-2, 1, 2] }
      - { part: scatter-gun, at: [2, 1, 2] }
      - { part: scatter-gun, at: [0, 4, 2] }
      - { part: scatter-gun, at: [0, 0, 2] }

  - id: siege
    role: rival
    parts:
      - { part: ridgeback, at: [-2, -5, 0] }
      - { part: cab, at: [-1, 1, 1] }
      - { part: v8, at: [-1, -5, 1] }
      - { part: generator, at: [-1, -3, 1] }
      - { part: generator, at: [-1, -1, 1] }
      - { part: capacitor-bank, at: [-2, -3, 1] }
      - { part: capacitor-bank, at: [2, -3, 1] }
      - { part: motor, at: [-2, -5, 1] }
      - { part: motor, at: [2, -5, 1] }
      - { part: radiator, at: [-1, -5, 2] }
      - { part: radiator, at: [-1, -4, 2] }
      - { part: slope, at: [-1, 5, 1] }
      - { part: wall, at: [-1, 4, 1] }
      - { part: wall, at: [-1, 3, 1] }
      - { part: wall, at: [-2, 0, 1], turn: 1 }
      - { part: wall, at: [2, 0, 1], turn: 3 }
      - { part: artillery, at: [-2, 0, 2] }
      - { part: artillery, at: [2, 0, 2] }
      - { part: artillery, at: [0, 1, 3] }
      - { part: medium-gun, at: [-1, 4, 2] }
      - { part: medium-gun, at: [1, 4, 2] }

  - id: storm
    role: rival
    parts:
      - { part: ridgeback, at: [-2, -5, 0] }
      - { part: cab, at: [-1, 1, 1] }
      - { part: v8, at: [-1, -5, 1] }
      - { part: generator, at: [-1, -3, 1] }
      - { part: generator, at: [-1, -1, 1] }
      - { part: capacitor-bank, at: [-2, -3, 1] }
      - { part: capacitor-bank, at: [2, -3, 1] }
      - { part: motor, at: [-2, -5, 1] }
      - { part: motor, at: [2, -5, 1] }
      - { part: radiator, at: [-1, -5, 2] }
      - { part: radiator, at: [-1, -4, 2] }
      - { part: slope, at: [-1, 5, 1] }
      - { part: wall, at: [-1, 4, 1] }
      - { part: wall, at: [-1, 3, 1] }
      - { part: wall, at: [-2, 0, 1], turn: 1 }
      - { part: wall, at: [2, 0, 1], turn: 3 }
      - { part: charged-gun, at: [-2, 1, 2] }
      - { part: charged-gun, at: [2, 1, 2] }
      - { part: charged-gun, at: [0, 1, 3] }
      - { part: light-gun, at: [-1, 4, 2] }
      - { part: light-gun, at: [1, 4, 2] }

  - id: longshot
    role: rival
    parts:
      - { part: ridgeback, at: [-2, -5, 0] }
      - { part: cab, at: [-1, -1, 1] }
      - { part: v8, at: [-1, -5, 1] }
      - { part: generator, at: [-1, -3, 1] }
      - { part: generator, at: [-1, 1, 1] }
      - { part: capacitor, at: [-2, -3, 1] }
      - { part: capacitor, at: [2, -3, 1] }
      - { part: motor, at: [-2, -5, 1] }
      - { part: motor, at: [2, -5, 1] }
      - { part: radiator, at: [-1, -5, 2] }
      - { part: radiator, at: [-1, -4, 2] }
      - { part: slope, at: [-1, 5, 1] }
      - { part: wall, at: [-1, 4, 1] }
      - { part: wall, at: [-1, 3, 1] }
      - { part: wall, at: [-2, 0, 1], turn: 1 }
      - { part: wall, at: [2, 0, 1], turn: 3 }
      - { part: long-gun, at: [-1, 2, 2] }
      - { part: long-gun, at: [1, 2, 2] }
      - { part: cannon, at: [0, -1, 3] }
      - { part: light-gun, at: [-2, 1, 2] }
      - { part: light-gun, at: [2, 1, 2] }
      - { part: medium-gun, at: [0, 4, 2] }

  - id: juggernaut
    role: rival
    parts:
      - { part: bastion, at: [-3, -5, 0] }
      - { part: bunker, at: [-1, -1, 1] }
      - { part: hauler, at: [-1, -5, 1] }
      - { part: reactor, at: [-1, -3, 1] }
      - { part: turbine, at: [-2, -5, 1] }
      - { part: turbine, at: [2, -5, 1] }
      - { part: slab, at: [-1, 4, 1] }
      - { part: slope, at: [-1, 5, 1] }
      - { part: wall, at: [-3, 2, 1], turn: 1 }
      - { part: wall, at: [3, 2, 1], turn: 3 }
      - { part: wall, at: [-3, -1, 1], turn: 1 }
      - { part: wall, at: [3, -1, 1], turn: 3 }
      - { part: wall, at: [-3, -4, 1], turn: 1 }
      - { part: wall, at: [3, -4, 1], turn: 3 }
      - { part: generator, at: [-1, 2, 1] }
      - { part: chiller, at: [-2, -2, 1] }
      - { part: chiller, at: [2, -2, 1] }
      - { part: chiller, at: [-2, -1, 1] }
      - { part: chiller, at: [2, -1, 1] }
      - { part: radiator, at: [-1, -5, 3] }
      - { part: capacitor, at: [-2, 0, 1] }
      - { part: capacitor, at: [2, 0, 1] }
      - { part: plate, at: [-2, 4, 1] }
      - { part: plate, at: [2, 4, 1] }
      - { part: plate, at: [-2, 3, 1] }
      - { part: plate, at: [2, 3, 1] }
      - { part: ram, at: [-1, 6, 0] }
      - { part: cannon, at: [-2, 3, 2] }
      - { part: cannon, at: [2, 3, 2] }
      - { part: rotary-gun, at: [-3, 2, 2] }
      - { part: rotary-gun, at: [3, 2, 2] }
      - { part: medium-gun, at: [-1, 4, 3] }
      - { part: medium-gun, at: [1, 4, 3] }
      - { part: medium-gun, at: [-3, 0, 2] }
      - { part: medium-gun, at: [3, 0, 2] }
      - { part: gyro, at: [-2, 1, 1] }
      - { part: plate, at: [-3, 5, 1] }
      - { part: plate, at: [3, 5, 1] }
      - { part: plate, at: [2, 1, 1] }
      - { part: magnet, at: [0, -3, 3] }

  - id: dreadnought
    role: rival
    parts:
      - { part: bastion, at: [-3, -5, 0] }
      - { part: bunker, at: [-1, -1, 1] }
      - { part: hauler, at: [-1, -5, 1] }
      - { part: reactor, at: [-1, -3, 1] }
      - { part: turbine, at: [-2, -5, 1] }
      - { part: turbine, at: [2, -5, 1] }
      - { part: slab, at: [-1, 4, 1] }
      - { part: slope, at: [-1, 5, 1] }
      - { part: wall, at: [-3, 2, 1], turn: 1 }
      - { part: wall, at: [3, 2, 1], turn: 3 }
      - { part: wall, at: [-3, -1, 1], turn: 1 }
      - { part: wall, at: [3, -1, 1], turn: 3 }
      - { part: wall, at: [-3, -4, 1], turn: 1 }
      - { part: wall, at: [3, -4, 1], turn: 3 }
      - { part: generator, at: [-1, 2, 1] }
      - { part: chiller, at: [-2, -2, 1] }
      - { part: chiller, at: [2, -2, 1] }
      - { part: chiller, at: [-2, -1, 1] }
      - { part: chiller, at: [2, -1, 1] }
      - { part: radiator, at: [-1, -5, 3] }
      - { part: capacitor-bank, at: [-2, 0, 1] }
      - { part: capacitor-bank, at: [2, 0, 1] }
      - { part: plate, at: [-2, 4, 1] }
      - { part: plate, at: [2, 4, 1] }
      - { part: plate, at: [-2, 3, 1] }
      - { part: plate, at: [2, 3, 1] }
      - { part: roof, at: [-1, -1, 2] }
      - { part: tank-turret, at: [-1, -1, 3] }
      - { part: charged-gun, at: [-2, 3, 2] }
      - { part: charged-gun, at: [2, 3, 2] }
      - { part: rotary-gun, at: [-3, 2, 2] }
      - { part: rotary-gun, at: [3, 2, 2] }
      - { part: artillery, at: [-3, -2, 2] }
      - { part: artillery, at: [3, -2, 2] }
      - { part: medium-gun, at: [0, -3, 3] }
      - { part: welder, at: [0, 2, 2] }
      - { part: chiller, at: [-1, 2, 2] }
      - { part: plate, at: [-3, 5, 1] }
      - { part: plate, at: [3, 5, 1] }
      - { part: gyro, at: [1, 2, 2] }
