# A lamp's light comes from the middle of its shapes of the finish `lit`.
tube:
  mount: ceiling
  shapes:
    - { box: [0, 0, -0.045, 0.17, 1.26, 0.045], round: 0.008, of: enamel }
    - { rod: [[0.04, -0.58, -0.075], [0.04, 0.58, -0.075]], radius: 0.017, of: lit, mirror: true }
    - { box: [0, -0.6, -0.1, 0.14, 0.03, 0.06], of: enamel, repeat: [2, 0, 1.2, 0] }
bulb:
  mount: ceiling
  shapes:
    - { lathe: [[0.02, -0.42], [0.02, -0.36], [0.004, -0.35], [0.004, -0.03], [0.045, 0]], of: bakelite }
    - { lathe: [[0, -0.52], [0.028, -0.505], [0.035, -0.475], [0.015, -0.42]], of: lit }
pendant:
  mount: ceiling
  shapes:
    - { lathe: [[0.004, -0.36], [0.004, -0.03], [0.045, 0]], of: bakelite }
    - { lathe: [[0.22, -0.5], [0.17, -0.43], [0.04, -0.38], [0.03, -0.33], [0, -0.33]], of: green-metal }
    - { lathe: [[0, -0.39], [0.165, -0.435], [0.218, -0.5]], of: shade }
    - { lathe: [[0, -0.53], [0.03, -0.515], [0.037, -0.48], [0.015, -0.42]], of: lit }
bulkhead:
  mount: wall
  heightM: 2.1
  shapes:
    - { box: [0, 0.02, -0.08, 0.27, 0.04, 0.16], round: 0.02, of: iron }
    - { box: [0, 0.07, -0.06, 0.22, 0.11, 0.12], round: 0.05, of: lit }
    - { rod: [[0.05, 0.03, -0.07], [0.05, 0.12, -0.05], [0.05, 0.135, 0], [0.05, 0.12, 0.05], [0.05, 0.03, 0.07]], radius: 0.005, of: iron, mirror: true }
beacon:
  mount: ceiling
  shapes:
    - { lathe: [[0, -0.05], [0.09, -0.05], [0.09, 0]], of: iron }
    - { lathe: [[0, -0.22], [0.05, -0.205], [0.07, -0.16], [0.072, -0.05]], of: lit }
exit-sign:
  mount: wall
  heightM: 2.3
  shapes:
    - { box: [0, 0.03, -0.08, 0.38, 0.06, 0.17], round: 0.008, of: enamel }
    - { box: [0, 0.062, -0.06, 0.34, 0.006, 0.13], of: lit }
    - { box: [0, 0.067, -0.008, 0.2, 0.002, 0.026], of: void }
    - { rod: [[-0.05, 0.066, 0.05], [-0.11, 0.066, 0.005], [-0.05, 0.066, -0.04]], radius: 0.011, of: void }
floor-lamp:
  shapes:
    - { lathe: [[0.16, 0], [0.15, 0.025], [0.012, 0.05], [0.012, 1.4]], of: brass }
    - { lathe: [[0.24, 1.32], [0.14, 1.62], [0.138, 1.62], [0.238, 1.32]], of: shade }
    - { lathe: [[0.015, 1.4], [0.035, 1.46], [0, 1.5]], of: lit }
desk-lamp:
  shapes:
    - { lathe: [[0.08, 0], [0.07, 0.02], [0, 0.03]], of: green-metal }
    - { rod: [[0, 0, 0.02], [0, -0.06, 0.26], [0, 0.1, 0.43]], radius: 0.007, of: chrome }
    - { lathe: [[0.095, 0.33], [0.07, 0.4], [0, 0.44]], at: [0, 0.14, 0], of: green-metal }
    - { lathe: [[0, 0.305], [0.03, 0.325], [0.03, 0.36]], at: [0, 0.14, 0], of: lit }
disco-ball:
  mount: ceiling
  axis: { at: [0, 0, 0], along: z }
  shapes:
    - { rod: [[0, 0, 0], [0, 0, -0.3]], radius: 0.004, of: steel }
    - { lathe: [[0, -0.66], [0.09, -0.635], [0.155, -0.57], [0.18, -0.48], [0.155, -0.39], [0.09, -0.325], [0, -0.3]], of: facets, spins: 0.1 }
work-light:
  shapes:
    - { rod: [[0.3, -0.2, 0], [0, 0, 0.6], [0, 0.33, 0]], radius: 0.011, of: yellow-metal, mirror: true }
    - { rod: [[0, 0, 0.55], [0, 0, 1.35]], radius: 0.014, of: steel }
    - { box: [0, 0, 1.35, 0.26, 0.12, 0.2], round: 0.02, of: yellow-metal }
    - { box: [0, 0.064, 1.375, 0.21, 0.01, 0.15], of: lit }
candles:
  shapes:
    - { lathe: [[0.04, 0], [0.022, 0.015], [0.02, 0.16], [0, 0.155]], at: [-0.08, 0, 0], of: wax, repeat: [3, 0.075, 0.035, -0.035] }
    - { lathe: [[0, 0.162], [0.008, 0.178], [0, 0.215]], at: [-0.08, 0, 0], of: lit, repeat: [3, 0.075, 0.035, -0.035] }
