bus-shelter:
  shapes:
    - { box: [1.5, -0.6, 0, 0.08, 0.08, 2.3], of: green-metal, mirror: true, repeat: [2, 0, 1.2, 0] }
    - { box: [0, 0.05, 2.3, 3.3, 1.6, 0.1], round: 0.04, of: green-metal }
    - { box: [-1, -0.6, 0.15, 0.94, 0.03, 0.9], of: green-metal, repeat: [3, 1, 0, 0] }
    - { box: [-1, -0.6, 1.1, 0.94, 0.015, 1.15], of: wired-glass, repeat: [3, 1, 0, 0] }
    - { box: [1.5, 0, 0.15, 0.03, 1.12, 2.1], of: green-metal, mirror: true }
    - { box: [1.475, 0, 0.7, 0.01, 0.9, 1.3], of: painting }
    - { box: [-0.6, -0.585, 1.3, 0.4, 0.004, 0.55], of: paper }
    - { box: [0, -0.45, 0.45, 2.8, 0.1, 0.035], of: pale-wood, repeat: [3, 0, 0.11, 0] }
    - { rod: [[2.1, 0.7, 0], [2.1, 0.7, 2.8]], radius: 0.03, of: steel }
    - { lathe: [[0, -0.01], [0.22, -0.01], [0.22, 0.01], [0, 0.01]], at: [2.1, 0.74, 2.65], turn: [90, 0, 0], of: red-metal }
bonfire:
  solid: true
  shapes:
    - { lathe: [[0.95, 0], [0.6, 0.2], [0.25, 0.7], [0, 0.8]], of: fire-glow }
    - { rod: [[0.9, -0.45, 0], [0.05, -0.3, 1.5]], radius: 0.05, of: iron, mirror: true, repeat: [4, 0, 0.25, 0.03] }
    - { rod: [[0.15, 0.95, 0], [0.05, 0, 1.7]], radius: 0.05, of: dark-wood, mirror: true, repeat: [2, 0.3, -0.05, 0] }
    - { rod: [[0.15, -0.95, 0], [0, 0, 1.6]], radius: 0.05, of: dark-wood, mirror: true, repeat: [2, 0.3, 0.05, 0] }
street-lamp:
  mount: ceiling
  shapes:
    - { rod: [[0, -0.3, 0.02], [0, -0.8, -0.05], [0, -1.1, -0.4], [0, -1.1, -7]], radius: 0.06, of: concrete }
    - { box: [0, 0, -0.04, 0.26, 0.75, 0.12], round: 0.05, of: grey-metal }
    - { box: [0, 0.03, -0.12, 0.2, 0.55, 0.12], round: 0.05, of: lit }
trig-pillar:
  solid: true
  shapes:
    - { box: [0, 0, 0, 0.7, 0.7, 0.12], round: 0.02, of: concrete }
    - { lathe: [[0.3, 0.1], [0.19, 1.15], [0.17, 1.18], [0, 1.18]], of: whitewash }
    - { lathe: [[0.1, 1.18], [0.1, 1.19], [0, 1.195]], of: brass }
    - { box: [0, 0.27, 0.3, 0.1, 0.02, 0.18], turn: [6, 0, 0], of: brass }
cradle:
  shapes:
    - { box: [0, 0, 0.05, 2.2, 0.8, 0.05], of: pale-wood }
    - { rod: [[0, -0.4, 0.55], [1.1, -0.4, 0.55], [1.1, 0.4, 0.55], [0.4, 0.4, 0.55]], radius: 0.02, of: yellow-metal, mirror: true, repeat: [2, 0, 0, 0.5] }
    - { rod: [[0.4, -0.4, 0], [0.4, -0.4, 1.05]], radius: 0.02, of: yellow-metal, mirror: true, repeat: [2, 0.7, 0, 0] }
    - { rod: [[0.4, 0.4, 0], [0.4, 0.4, 1.05]], radius: 0.02, of: yellow-metal, mirror: true, repeat: [2, 0.7, 0, 0] }
    - { rod: [[1.3, 0.9, 0], [1.3, 0.9, 2.4], [1.25, 0.6, 2.9], [1.1, 0, 3]], radius: 0.055, of: yellow-metal, mirror: true }
    - { rod: [[1.1, 0, 3], [1.1, 0, 1.05]], radius: 0.008, of: steel, mirror: true }
    - { box: [0.8, -0.3, 0.8, 0.25, 0.15, 0.3], round: 0.02, of: red-metal }
charges:
  mount: wall
  heightM: 1
  shapes:
    - { rod: [[-0.075, 0.03, -0.12], [-0.075, 0.03, 0.12]], radius: 0.024, of: hi-vis, repeat: [4, 0.05, 0, 0] }
    - { box: [0, 0.03, -0.08, 0.22, 0.058, 0.03], of: rubber, repeat: [2, 0, 0, 0.13] }
    - { box: [0, 0.065, -0.012, 0.02, 0.012, 0.02], of: red-glow }
    - { rod: [[0, 0.03, -0.12], [0.06, 0.04, -0.5], [0.02, 0.04, -0.95], [0.5, 0.1, -0.99]], radius: 0.004, of: yellow-metal }
body:
  shapes:
    - { box: [0, -0.2, 0.05, 0.42, 0.26, 0.58], round: 0.11, turn: [-8, 10, 0], of: hi-vis }
    - { box: [0.035, -0.17, 0.25, 0.428, 0.268, 0.05], round: 0.02, turn: [-8, 10, 0], of: wax }
    - { box: [0.13, -0.04, 0.52, 0.17, 0.2, 0.22], round: 0.08, turn: [-45, 18, 0], of: coat }
    - { lathe: [[0.15, 0], [0.115, 0.015], [0.1, 0.09], [0, 0.135]], at: [0.16, 0.06, 0.61], turn: [-48, 18, 0], of: enamel }
    - { rod: [[0.1, -0.15, 0.1], [0.18, 0.3, 0.13], [0.24, 0.7, 0.06]], radius: 0.075, of: coat, mirror: true }
    - { box: [0.24, 0.76, 0, 0.1, 0.11, 0.26], round: 0.04, turn: [-15, 22, 0], of: bakelite, mirror: true }
    - { rod: [[0.28, -0.14, 0.5], [0.35, -0.08, 0.22], [0.42, 0.14, 0.05]], radius: 0.052, of: coat }
    - { rod: [[-0.13, -0.14, 0.56], [-0.26, -0.06, 0.28], [-0.14, 0.18, 0.22]], radius: 0.052, of: coat }
    - { box: [0.45, 0.22, 0, 0.08, 0.16, 0.04], round: 0.018, of: wax }
book:
  shapes:
    - { box: [0, 0, 0, 0.44, 0.3, 0.008], of: red-velvet }
    - { box: [0.105, 0, 0.008, 0.205, 0.28, 0.02], turn: [0, -3, 0], of: letter, mirror: true }
letter:
  shapes:
    - { box: [0, 0, 0.002, 0.22, 0.12, 0.004], turn: [0, 0, -10], of: wax }
    - { box: [0.03, 0.06, 0.007, 0.16, 0.2, 0.001], turn: [0, 0, 12], of: letter }
night-light:
  shapes:
    - { lathe: [[0.055, 0], [0.035, 0.03], [0.035, 0.09]], of: lit }
    - { lathe: [[0.035, 0.09], [0.1, 0.085], [0.075, 0.14], [0, 0.17]], of: amber-glow }
ball:
  shapes:
    - { box: [0, 0, 0, 0.22, 0.22, 0.22], round: 0.11, of: red-gloss }
    - { lathe: [[0.109, 0.09], [0.112, 0.11], [0.109, 0.13]], of: wax }
rat:
  shapes:
    - { box: [0, 0, 0.008, 0.07, 0.17, 0.068], round: 0.033, of: coat }
    - { lathe: [[0.028, 0], [0.02, 0.035], [0, 0.075]], at: [0, 0.07, 0.042], turn: [-98, 0, 0], of: coat }
    - { box: [0.022, 0.078, 0.06, 0.018, 0.005, 0.02], of: pink, mirror: true }
    - { rod: [[0, -0.08, 0.03], [0.015, -0.16, 0.01], [-0.02, -0.27, 0.006]], radius: 0.004, of: pink }
padlock:
  mount: wall
  heightM: 1.1
  shapes:
    - { box: [0, 0.005, 0.03, 0.22, 0.01, 0.05], of: steel }
    - { rod: [[0.022, 0.025, 0], [0.022, 0.025, 0.045], [0, 0.025, 0.06]], radius: 0.006, of: chrome, mirror: true }
    - { box: [0, 0.025, -0.08, 0.085, 0.035, 0.085], round: 0.012, of: brass }
    - { box: [-0.02, 0.043, -0.06, 0.014, 0.008, 0.035], of: bakelite, repeat: [3, 0.02, 0, 0] }
button:
  mount: wall
  heightM: 1.3
  shapes:
    - { box: [0, 0.02, -0.07, 0.11, 0.04, 0.14], round: 0.012, of: steel }
    - { lathe: [[0.025, 0], [0.022, 0.018], [0, 0.02]], at: [0, 0.04, 0], turn: [-90, 0, 0], of: amber-glow }
alarm:
  mount: wall
  heightM: 1.35
  shapes:
    - { box: [0, 0.025, -0.065, 0.13, 0.05, 0.13], round: 0.012, of: red-gloss }
    - { box: [0, 0.051, -0.035, 0.08, 0.003, 0.06], of: wax }
    - { rod: [[0, 0.012, 0.06], [0, 0.012, 0.6]], radius: 0.008, of: red-metal }
    - { lathe: [[0.12, 0], [0.115, 0.05], [0.06, 0.08], [0, 0.085]], at: [0, 0, 0.7], turn: [-90, 0, 0], of: red-metal }
bunting:
  mount: ceiling
  shapes:
    - { rod: [[0, 0, -0.5], [0.7, 0, -0.4], [1.5, 0, 0]], radius: 0.003, of: linen, mirror: true }
    - { box: [0.06, 0, -0.62, 0.13, 0.002, 0.13], turn: [0, 37, 0], of: tins, mirror: true, repeat: [3, 0.22, 0, 0.03], chance: 0.9 }
    - { box: [0.8, 0, -0.48, 0.13, 0.002, 0.13], turn: [0, 20, 0], of: tins, mirror: true, repeat: [3, 0.21, 0, 0.105], chance: 0.9 }
# The block itself on the night of the fire, to stand on a street's wall.
burning-block:
  mount: wall
  heightM: 2.4
  shapes:
    - { box: [0, 0.06, 0, 23.8, 0.12, 31], of: concrete }
    - { box: [0, 0.3, 0.1, 23.8, 0.5, 0.9], of: whitewash, repeat: [11, 0, 0, 3] }
    - { box: [-11.7, 0.3, 0, 0.4, 0.6, 31], of: concrete, repeat: [5, 5.85, 0, 0] }
    - { box: [0, 0.13, 1.2, 23, 0.02, 1.5], of: glass, repeat: [10, 0, 0, 3] }
    - { box: [-10.24, 0.16, 1.2, 0.1, 0.06, 1.5], of: white-wood, repeat: [15, 1.4625, 0, 0] }
    - { box: [4.4, 0.15, 1.2, 2.4, 0.02, 1.5], of: amber-glow, mirror: true, repeat: [6, 0, 0, 3], chance: 0.35 }
    - { box: [10.2, 0.15, 1.2, 2.4, 0.02, 1.5], of: amber-glow, mirror: true, repeat: [6, 0, 0, 3], chance: 0.35 }
    - { box: [1.45, 0.56, 19, 2.4, 0.02, 1.8], of: fire-glow, mirror: true, repeat: [4, 0, 0, 3], chance: 0.85 }
    - { box: [4.4, 0.56, 19, 2.4, 0.02, 1.8], of: fire-glow, mirror: true, repeat: [4, 0, 0, 3], chance: 0.6 }
    - { box: [7.3, 0.56, 22, 2.4, 0.02, 1.8], of: fire-glow, mirror: true, repeat: [3, 0, 0, 3], chance: 0.5 }
