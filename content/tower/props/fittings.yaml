radiator:
  mount: wall
  heightM: 0.15
  shapes:
    - { box: [-0.385, 0.09, 0, 0.048, 0.12, 0.6], round: 0.022, of: cream-metal, repeat: [12, 0.07, 0, 0] }
    - { rod: [[-0.42, 0.09, 0.54], [0.46, 0.09, 0.54]], radius: 0.02, of: cream-metal }
    - { rod: [[0.42, 0.09, 0.06], [-0.48, 0.09, 0.06], [-0.5, 0.09, -0.15]], radius: 0.016, of: rust }
basin:
  mount: wall
  heightM: 0.8
  shapes:
    - { lathe: [[0.04, -0.17], [0.19, -0.1], [0.24, 0], [0.21, 0], [0.15, -0.08], [0, -0.11]], at: [0, 0.24, 0], of: porcelain }
    - { box: [0, 0.05, -0.07, 0.5, 0.1, 0.09], round: 0.02, of: porcelain }
    - { rod: [[0.09, 0.05, 0], [0.09, 0.05, 0.08], [0.07, 0.15, 0.07]], radius: 0.011, of: chrome, mirror: true }
    - { rod: [[0, 0.24, -0.15], [0, 0.24, -0.38], [0, 0.15, -0.42], [0, 0, -0.35]], radius: 0.02, of: rust }
mirror:
  mount: wall
  heightM: 1.55
  shapes:
    - { box: [0, 0.01, -0.3, 0.46, 0.02, 0.62], round: 0.008, of: dark-wood }
    - { box: [0, 0.021, -0.27, 0.4, 0.003, 0.56], of: mirror }
picture:
  mount: wall
  heightM: 1.6
  shapes:
    - { box: [0, 0.012, -0.22, 0.6, 0.024, 0.45], round: 0.008, turn: [0, 4, 0], of: brass }
    - { box: [0.003, 0.025, -0.18, 0.52, 0.003, 0.37], turn: [0, 4, 0], of: painting }
photos:
  mount: wall
  heightM: 1.6
  shapes:
    - { box: [-0.3, 0.008, -0.1, 0.19, 0.016, 0.25], turn: [0, -3, 0], of: dark-wood, repeat: [3, 0.29, 0, 0.06] }
    - { box: [-0.301, 0.017, -0.08, 0.15, 0.002, 0.21], turn: [0, -3, 0], of: photograph, repeat: [3, 0.29, 0, 0.06] }
clock:
  mount: wall
  heightM: 2.05
  shapes:
    - { lathe: [[0.17, 0], [0.17, 0.05], [0.15, 0.05], [0.15, 0.035]], turn: [-90, 0, 0], of: bakelite }
    - { lathe: [[0.151, 0.036], [0, 0.036]], turn: [-90, 0, 0], of: wax }
    - { box: [0, 0.04, 0, 0.012, 0.003, 0.085], turn: [0, -95, 0], of: rubber }
    - { box: [0, 0.043, 0, 0.008, 0.003, 0.125], turn: [0, -62, 0], of: rubber }
    - { box: [0.13, 0.038, -0.004, 0.025, 0.002, 0.008], of: rubber, mirror: true }
    - { box: [0, 0.038, -0.143, 0.008, 0.002, 0.025], of: rubber, repeat: [2, 0, 0, 0.26] }
calendar:
  mount: wall
  heightM: 1.55
  shapes:
    - { box: [0, 0.003, -0.25, 0.3, 0.004, 0.28], of: paper }
    - { box: [0, 0.003, 0.03, 0.3, 0.004, 0.22], of: painting }
noticeboard:
  mount: wall
  heightM: 1.5
  shapes:
    - { box: [0, 0.012, -0.35, 1.05, 0.024, 0.72], of: dark-wood }
    - { box: [0, 0.025, -0.32, 0.99, 0.003, 0.66], of: coir }
    - { box: [-0.35, 0.03, 0, 0.2, 0.002, 0.28], turn: [0, 3, 0], of: paper, repeat: [4, 0.235, 0, -0.02], chance: 0.8 }
    - { box: [-0.3, 0.034, -0.29, 0.19, 0.002, 0.22], turn: [0, -6, 0], of: paper, repeat: [3, 0.28, 0, 0.02], chance: 0.7 }
mailboxes:
  mount: wall
  heightM: 1.3
  shapes:
    - { box: [0, 0.07, -0.4, 1.6, 0.14, 0.82], of: iron }
    - { box: [-0.69, 0.145, -0.38, 0.185, 0.012, 0.25], of: blue-metal, repeat: [8, 0.197, 0, 0], chance: 0.85 }
    - { box: [-0.69, 0.145, -0.115, 0.185, 0.012, 0.25], of: blue-metal, repeat: [8, 0.197, 0, 0] }
    - { box: [-0.69, 0.145, 0.15, 0.185, 0.012, 0.25], of: blue-metal, repeat: [8, 0.197, 0, 0], chance: 0.85 }
    - { box: [-0.69, 0.152, 0.07, 0.13, 0.003, 0.016], of: rubber, repeat: [8, 0.197, 0, 0] }
    - { box: [-0.69, 0.152, 0.335, 0.13, 0.003, 0.016], of: rubber, repeat: [8, 0.197, 0, 0] }
    - { box: [-0.69, 0.152, -0.195, 0.13, 0.003, 0.016], of: rubber, repeat: [8, 0.197, 0, 0] }
    - { box: [-0.69, 0.153, -0.04, 0.07, 0.002, 0.03], of: wax, repeat: [8, 0.197, 0, 0], chance: 0.7 }
    - { box: [-0.69, 0.15, 0.07, 0.1, 0.003, 0.09], turn: [-50, 8, 0], of: paper, repeat: [8, 0.197, 0, 0], chance: 0.35 }
fuse-box:
  mount: wall
  heightM: 1.4
  shapes:
    - { box: [0, 0.05, -0.35, 0.62, 0.1, 0.72], round: 0.01, of: grey-metal }
    - { box: [0, 0.101, -0.31, 0.54, 0.004, 0.64], of: bakelite }
    - { lathe: [[0.032, 0], [0.028, 0.04], [0, 0.04]], at: [-0.2, 0.1, 0.18], turn: [-90, 0, 0], of: porcelain, repeat: [5, 0.1, 0, 0] }
    - { box: [-0.2, 0.115, -0.08, 0.035, 0.035, 0.1], round: 0.008, of: red-gloss, repeat: [5, 0.1, 0, 0] }
    - { box: [0, 0.105, -0.22, 0.46, 0.002, 0.06], of: paper }
    - { box: [0.53, 0.2, -0.35, 0.5, 0.012, 0.72], turn: [0, 0, 28], of: yellow-metal }
    - { box: [0.22, 0.11, 0.27, 0.025, 0.02, 0.025], round: 0.01, of: red-glow }
    - { rod: [[-0.18, 0.03, 0.36], [-0.18, 0.03, 2]], radius: 0.016, of: steel, repeat: [4, 0.12, 0, 0] }
meter:
  mount: wall
  heightM: 1.7
  shapes:
    - { box: [0, 0.01, -0.2, 0.3, 0.02, 0.42], of: dark-wood }
    - { box: [0, 0.07, -0.1, 0.17, 0.11, 0.26], round: 0.04, of: bakelite }
    - { box: [0, 0.126, 0.03, 0.1, 0.002, 0.06], of: wax }
    - { rod: [[0.04, 0.015, 0.2], [0.04, 0.015, 1.2]], radius: 0.007, of: rubber, mirror: true }
keypad:
  mount: wall
  heightM: 1.35
  shapes:
    - { box: [0, 0.02, -0.12, 0.15, 0.04, 0.25], round: 0.008, of: steel }
    - { box: [0.037, 0.043, -0.1, 0.027, 0.01, 0.027], of: wax, mirror: true, repeat: [4, 0, 0, 0.037] }
    - { box: [0, 0.043, -0.1, 0.027, 0.01, 0.027], of: wax, repeat: [4, 0, 0, 0.037] }
    - { box: [0, 0.041, 0.07, 0.1, 0.004, 0.03], of: green-glow }
switch:
  mount: wall
  heightM: 1.3
  shapes:
    - { box: [0, 0.015, -0.045, 0.085, 0.03, 0.09], round: 0.01, of: wax }
    - { box: [0, 0.035, -0.015, 0.018, 0.016, 0.03], of: bakelite }
    - { rod: [[0, 0.008, 0.04], [0, 0.008, 1.9]], radius: 0.007, of: cream-metal }
lever:
  mount: wall
  heightM: 1.35
  shapes:
    - { box: [0, 0.06, -0.2, 0.26, 0.12, 0.4], round: 0.015, of: yellow-metal }
    - { rod: [[0.05, 0.1, 0], [0.05, 0.26, 0.17]], radius: 0.01, of: steel, mirror: true }
    - { rod: [[-0.09, 0.26, 0.17], [0.09, 0.26, 0.17]], radius: 0.02, of: red-gloss }
    - { rod: [[0, 0.03, 0.2], [0, 0.03, 2]], radius: 0.018, of: steel }
valve:
  mount: wall
  heightM: 1.2
  shapes:
    - { rod: [[0, 0.08, -1.2], [0, 0.08, 2]], radius: 0.045, of: rust }
    - { lathe: [[0.045, -0.14], [0.09, -0.14], [0.09, -0.11], [0.06, -0.1], [0.08, 0], [0.06, 0.1], [0.09, 0.11], [0.09, 0.14], [0.045, 0.14]], at: [0, 0.08, 0], of: iron }
    - { lathe: [[0.13, 0], [0.145, -0.015], [0.16, 0], [0.145, 0.015], [0.13, 0]], at: [0, 0.24, 0], turn: [-90, 0, 0], of: red-metal }
    - { rod: [[0.1, 0.24, 0.1], [0, 0.22, 0], [0.1, 0.24, -0.1]], radius: 0.01, of: red-metal, mirror: true }
    - { rod: [[0, 0.1, 0], [0, 0.25, 0]], radius: 0.018, of: brass }
lift-panel:
  mount: wall
  heightM: 1.3
  shapes:
    - { box: [0, 0.008, -0.18, 0.14, 0.016, 0.38], round: 0.005, of: brass }
    - { lathe: [[0.016, 0], [0.014, 0.012], [0, 0.012]], at: [0, 0.016, -0.13], turn: [-90, 0, 0], of: bakelite, repeat: [5, 0, 0, 0.052] }
    - { box: [0, 0.017, 0.13, 0.06, 0.005, 0.035], of: amber-glow }
wall-phone:
  mount: wall
  heightM: 1.45
  shapes:
    - { box: [0, 0.05, -0.18, 0.22, 0.1, 0.38], round: 0.02, of: grey-metal }
    - { lathe: [[0.05, 0], [0.05, 0.012], [0, 0.012]], at: [0.02, 0.1, -0.04], turn: [-90, 0, 0], of: wax }
    - { rod: [[-0.07, 0.06, -0.18], [-0.08, 0.07, -0.45], [-0.06, 0.06, -0.7]], radius: 0.005, of: rubber }
    - { rod: [[-0.06, 0.03, -0.7], [-0.06, 0.07, -0.73], [-0.06, 0.07, -0.88], [-0.06, 0.03, -0.91]], radius: 0.02, of: bakelite }
hose-reel:
  mount: wall
  heightM: 1.3
  shapes:
    - { lathe: [[0.28, 0.02], [0.28, 0.035], [0.2, 0.035], [0.2, 0.13], [0.28, 0.13], [0.28, 0.145], [0.06, 0.16], [0, 0.19]], turn: [-90, 0, 0], of: red-metal }
    - { rod: [[0.22, 0.08, 0], [0.24, 0.08, -0.6], [0.15, 0.08, -0.9], [0.02, 0.08, -0.85], [-0.02, 0.08, -0.6]], radius: 0.016, of: linen }
extinguisher:
  mount: wall
  heightM: 0.9
  shapes:
    - { lathe: [[0, 0], [0.07, 0.005], [0.075, 0.36], [0.05, 0.42], [0.02, 0.44], [0.02, 0.48]], at: [0, 0.085, 0], of: red-metal }
    - { lathe: [[0.076, 0.16], [0.077, 0.28]], at: [0, 0.085, 0], of: paper }
    - { rod: [[-0.08, 0.085, 0.52], [0, 0.085, 0.48], [0.09, 0.085, 0.44], [0.1, 0.085, 0.15]], radius: 0.01, of: rubber }
vent:
  mount: wall
  heightM: 2.1
  shapes:
    - { box: [0, 0.006, -0.14, 0.42, 0.012, 0.28], of: cream-metal }
    - { box: [0, 0.013, -0.115, 0.37, 0.002, 0.23], of: void }
    - { box: [0, 0.025, -0.11, 0.37, 0.004, 0.028], turn: [35, 0, 0], of: cream-metal, repeat: [6, 0, 0, 0.039], chance: 0.9 }
wall-fan:
  mount: wall
  heightM: 2.05
  axis: { at: [0, 0.05, 0], along: y }
  shapes:
    - { box: [0, 0.008, -0.26, 0.52, 0.016, 0.52], of: grey-metal }
    - { lathe: [[0.235, 0], [0.235, 0.1], [0.22, 0.1], [0.22, 0.02]], turn: [-90, 0, 0], of: grey-metal }
    - { lathe: [[0.22, 0.02], [0, 0.02]], turn: [-90, 0, 0], of: void }
    - { box: [0, 0.055, -0.205, 0.1, 0.005, 0.41], turn: [0, 0, 20], of: steel, spins: 0.6 }
    - { box: [0, 0.055, -0.05, 0.41, 0.005, 0.1], turn: [20, 0, 0], of: steel, spins: 0.6 }
    - { lathe: [[0.045, 0.03], [0.04, 0.09], [0, 0.1]], turn: [-90, 0, 0], of: iron }
wall-cupboard:
  mount: wall
  heightM: 1.5
  shapes:
    - { box: [0, 0.14, 0, 1, 0.28, 0.62], of: dark-wood }
    - { box: [-0.25, 0.29, 0.01, 0.48, 0.02, 0.6], round: 0.006, of: green-wood }
    - { box: [0.28, 0.39, 0, 0.48, 0.02, 0.6], round: 0.006, turn: [0, -3, -26], of: green-wood }
    - { box: [-0.06, 0.31, 0.06, 0.012, 0.02, 0.1], of: chrome }
shelf:
  mount: wall
  heightM: 1.5
  shapes:
    - { box: [0, 0.1, 0, 0.9, 0.2, 0.022], of: veneer }
    - { rod: [[0.35, 0, -0.15], [0.35, 0.17, 0]], radius: 0.007, of: iron, mirror: true }
    - { box: [-0.4, 0.09, 0.022, 0.035, 0.15, 0.21], of: books, repeat: [8, 0.04, 0, 0], chance: 0.8 }
    - { lathe: [[0.04, 0], [0.04, 0.11], [0, 0.11]], at: [0.1, 0.1, 0.022], of: tins, repeat: [3, 0.12, 0, 0], chance: 0.7 }
coats:
  mount: wall
  heightM: 1.7
  shapes:
    - { box: [0, 0.01, -0.04, 0.8, 0.02, 0.09], of: dark-wood }
    - { rod: [[-0.3, 0.02, 0], [-0.3, 0.08, 0], [-0.3, 0.09, 0.04]], radius: 0.006, of: brass, repeat: [4, 0.2, 0, 0] }
    - { box: [-0.12, 0.08, -1.1, 0.36, 0.13, 1.02], round: 0.06, of: coat }
    - { box: [-0.11, 0.08, -0.2, 0.15, 0.12, 0.22], round: 0.055, of: coat }
    - { rod: [[-0.24, 0.1, -0.17], [-0.31, 0.12, -0.35], [-0.3, 0.13, -0.78]], radius: 0.048, of: coat }
    - { rod: [[0, 0.1, -0.17], [0.07, 0.12, -0.35], [0.05, 0.14, -0.78]], radius: 0.048, of: coat }
    - { box: [0.3, 0.06, -0.58, 0.22, 0.1, 0.58], round: 0.05, of: red-velvet }
chute:
  mount: wall
  heightM: 1
  shapes:
    - { rod: [[0, 0.02, -1], [0, 0.02, 2]], radius: 0.2, of: green-metal }
    - { box: [0, 0.16, -0.2, 0.36, 0.16, 0.4], round: 0.015, turn: [-10, 0, 0], of: rust }
    - { rod: [[-0.08, 0.3, 0.12], [0.08, 0.3, 0.12]], radius: 0.01, of: steel }
key-board:
  mount: wall
  heightM: 1.5
  shapes:
    - { box: [0, 0.01, -0.22, 0.6, 0.02, 0.46], of: green-wood }
    - { box: [-0.24, 0.026, -0.16, 0.014, 0.004, 0.07], of: brass, repeat: [7, 0.08, 0, 0], chance: 0.6 }
    - { box: [-0.24, 0.026, 0.04, 0.014, 0.004, 0.07], of: brass, repeat: [7, 0.08, 0, 0], chance: 0.6 }
    - { box: [-0.24, 0.022, 0.13, 0.04, 0.002, 0.025], of: wax, repeat: [7, 0.08, 0, 0] }
    - { box: [-0.24, 0.022, -0.07, 0.04, 0.002, 0.025], of: wax, repeat: [7, 0.08, 0, 0] }
sealed-door:
  mount: wall
  shapes:
    - { box: [0.48, 0.025, 0, 0.08, 0.05, 2.03], of: dark-wood, mirror: true }
    - { box: [0, 0.025, 2.03, 1.04, 0.05, 0.08], of: dark-wood }
    - { box: [0, 0.008, 0.01, 0.88, 0.016, 2.02], of: doors }
    - { box: [0, 0.018, 0.02, 0.84, 0.004, 0.18], of: steel }
    - { box: [0, 0.02, 0.85, 0.26, 0.01, 0.06], round: 0.004, of: brass }
    - { box: [0, 0.018, 1.62, 0.1, 0.005, 0.06], of: wax }
    - { rod: [[0.36, 0.01, 1.02], [0.36, 0.06, 1.02], [0.25, 0.06, 1.02]], radius: 0.009, of: chrome }
    - { box: [-0.4, 0.052, 1.3, 0.3, 0.002, 0.06], turn: [0, 8, 0], of: paper, chance: 0.7 }
    - { box: [0, 0.056, 1.12, 1.1, 0.02, 0.12], turn: [0, 11, 0], of: pale-wood }
boarded-door:
  mount: wall
  shapes:
    - { box: [0.48, 0.02, 0, 0.08, 0.04, 2.03], of: dark-wood, mirror: true }
    - { box: [0, 0.02, 2.03, 1.04, 0.04, 0.08], of: dark-wood }
    - { box: [0, 0.004, 0, 0.88, 0.008, 2.03], of: void }
    - { box: [0, 0.05, 0.2, 1.14, 0.022, 0.17], turn: [0, 5, 0], of: pale-wood, repeat: [4, 0, 0, 0.48] }
    - { box: [0, 0.07, 0.45, 1.16, 0.022, 0.14], turn: [0, -9, 0], of: pale-wood, repeat: [3, 0, 0, 0.5], chance: 0.85 }
lift-doors:
  mount: wall
  shapes:
    - { box: [0.6, 0.03, 0, 0.12, 0.06, 2.1], of: steel, mirror: true }
    - { box: [0, 0.03, 2.1, 1.32, 0.06, 0.24], of: steel }
    - { box: [0, 0.003, 0, 1.1, 0.006, 2.1], of: void }
    - { box: [0.28, 0.015, 0.01, 0.52, 0.02, 2.08], of: green-metal, mirror: true }
    - { box: [0, 0.062, 2.18, 0.16, 0.004, 0.08], of: amber-glow }
curtains:
  mount: wall
  heightM: 2.3
  shapes:
    - { rod: [[-1.05, 0.09, 0], [1.05, 0.09, 0]], radius: 0.012, of: brass }
    - { lathe: [[0.05, -1.65], [0.042, -0.6], [0.025, 0]], at: [0.68, 0.09, 0], of: red-velvet, mirror: true, repeat: [5, 0.075, 0, 0] }
junction:
  mount: wall
  heightM: 1.9
  shapes:
    - { box: [0, 0.04, -0.13, 0.2, 0.08, 0.26], round: 0.012, of: grey-metal }
    - { rod: [[0.05, 0.015, 0.1], [0.05, 0.015, 1.3]], radius: 0.011, of: steel, mirror: true }
    - { rod: [[0, 0.04, -0.12], [0.02, 0.08, -0.3], [0.09, 0.05, -0.48]], radius: 0.005, of: red-gloss, chance: 0.6 }
    - { rod: [[-0.04, 0.04, -0.12], [-0.06, 0.07, -0.35], [-0.03, 0.04, -0.62]], radius: 0.005, of: rubber, chance: 0.6 }
ceiling-fan:
  mount: ceiling
  axis: { at: [0, 0, -0.3], along: z }
  shapes:
    - { lathe: [[0, -0.36], [0.1, -0.33], [0.1, -0.26], [0.014, -0.23], [0.014, -0.05], [0.06, 0]], of: cream-metal }
    - { box: [0, 0, -0.3, 1.2, 0.12, 0.006], turn: [8, 0, 0], of: veneer, spins: 0.22 }
    - { box: [0, 0, -0.3, 0.12, 1.2, 0.006], turn: [0, 8, 0], of: veneer, spins: 0.22 }
mobile:
  mount: ceiling
  axis: { at: [0, 0, 0], along: z }
  shapes:
    - { rod: [[0, 0, 0], [0, 0, -0.5]], radius: 0.002, of: linen }
    - { rod: [[-0.22, 0, -0.75], [-0.22, 0, -0.5], [0.22, 0, -0.5], [0.22, 0, -0.75]], radius: 0.003, of: linen, spins: 0.06 }
    - { rod: [[0, -0.22, -0.85], [0, -0.22, -0.5], [0, 0.22, -0.5], [0, 0.22, -0.85]], radius: 0.003, of: linen, spins: 0.06 }
    - { box: [0.19, 0, -0.83, 0.08, 0.006, 0.08], turn: [0, 45, 0], of: yellow-metal, mirror: true, spins: 0.06 }
    - { box: [0, -0.22, -0.93, 0.08, 0.08, 0.08], round: 0.04, of: pink, repeat: [2, 0, 0.44, 0], spins: 0.06 }
chains:
  mount: ceiling
  shapes:
    - { box: [0.15, 0, -0.06, 0.028, 0.008, 0.06], of: rust, mirror: true, repeat: [8, 0, 0, -0.1] }
    - { box: [0.15, 0, -0.11, 0.008, 0.028, 0.06], of: rust, mirror: true, repeat: [8, 0, 0, -0.1] }
    - { rod: [[0.15, 0, -0.8], [0.15, 0, -0.92], [0.19, 0, -0.97], [0.23, 0, -0.9]], radius: 0.009, of: iron }
loose-cable:
  mount: ceiling
  shapes:
    - { rod: [[-0.7, 0, 0], [-0.45, 0.03, -0.3], [-0.1, 0.05, -0.42], [0.3, 0.03, -0.3], [0.6, 0, 0]], radius: 0.007, of: rubber }
    - { rod: [[0.1, 0.1, 0], [0.15, 0.12, -0.35], [0.1, 0.16, -0.62]], radius: 0.005, of: rubber, chance: 0.6 }
