bed:
  solid: true
  shapes:
    - { rod: [[0.43, -0.98, 0], [0.43, -0.98, 0.9], [0.33, -0.98, 1], [0, -0.98, 1]], radius: 0.018, of: enamel, mirror: true }
    - { rod: [[0.43, 0.98, 0], [0.43, 0.98, 0.62], [0.33, 0.98, 0.72], [0, 0.98, 0.72]], radius: 0.018, of: enamel, mirror: true }
    - { rod: [[-0.3, -0.98, 0.3], [-0.3, -0.98, 1]], radius: 0.008, of: enamel, repeat: [6, 0.12, 0, 0] }
    - { rod: [[-0.3, 0.98, 0.3], [-0.3, 0.98, 0.72]], radius: 0.008, of: enamel, repeat: [6, 0.12, 0, 0] }
    - { box: [0, 0, 0.27, 0.86, 1.96, 0.04], of: iron }
    - { box: [0, 0, 0.31, 0.84, 1.9, 0.15], round: 0.05, of: ticking }
    - { box: [0.01, 0.3, 0.3, 0.88, 1.15, 0.19], round: 0.06, of: blanket, turn: [0, 0, 2] }
    - { box: [0, -0.3, 0.44, 0.86, 0.26, 0.08], round: 0.04, of: linen, turn: [0, 0, -7] }
    - { box: [0.03, -0.72, 0.45, 0.56, 0.36, 0.12], round: 0.06, of: linen, turn: [-10, 0, 8] }
double-bed:
  solid: true
  shapes:
    - { box: [0, -0.98, 0, 1.5, 0.04, 0.95], round: 0.015, of: veneer }
    - { box: [0, 0.98, 0, 1.5, 0.04, 0.55], round: 0.015, of: veneer }
    - { box: [0, 0, 0.18, 1.46, 1.92, 0.15], of: veneer }
    - { box: [0, 0, 0.33, 1.42, 1.9, 0.16], round: 0.05, of: linen }
    - { box: [0, 0.26, 0.28, 1.5, 1.34, 0.25], round: 0.07, of: red-velvet }
    - { box: [0.34, 0.15, 0.44, 0.42, 1.3, 0.2], round: 0.1, of: red-velvet, turn: [-3, 0, 4] }
    - { box: [0.36, -0.72, 0.48, 0.58, 0.38, 0.13], round: 0.06, of: linen, turn: [-12, 0, 4], mirror: true }
cot:
  solid: true
  shapes:
    - { box: [0.33, -0.58, 0, 0.04, 0.04, 1], of: white-wood, mirror: true, repeat: [2, 0, 1.16, 0] }
    - { box: [0.33, 0, 0.3, 0.03, 1.16, 0.04], of: white-wood, mirror: true, repeat: [2, 0, 0, 0.6] }
    - { rod: [[0.33, -0.48, 0.32], [0.33, -0.48, 0.9]], radius: 0.009, of: white-wood, mirror: true, repeat: [11, 0, 0.096, 0], chance: 0.92 }
    - { box: [0, -0.58, 0.3, 0.64, 0.02, 0.64], of: white-wood, repeat: [2, 0, 1.16, 0] }
    - { box: [0, 0, 0.33, 0.62, 1.12, 0.09], round: 0.035, of: ticking }
    - { box: [0, 0.1, 0.4, 0.34, 0.55, 0.13], round: 0.06, of: pink, turn: [0, 0, 14] }
wardrobe:
  solid: true
  hides: true
  shapes:
    - { box: [0.48, -0.22, 0, 0.06, 0.06, 0.1], of: dark-wood, mirror: true, repeat: [2, 0, 0.44, 0] }
    - { box: [0, -0.01, 0.1, 1.06, 0.54, 1.84], of: dark-wood }
    - { box: [0, 0, 1.94, 1.1, 0.6, 0.06], round: 0.02, of: dark-wood }
    - { box: [0.26, 0.27, 0.42, 0.5, 0.025, 1.48], round: 0.008, of: veneer, mirror: true }
    - { box: [0, 0.27, 0.14, 1.02, 0.025, 0.25], round: 0.008, of: veneer }
    - { box: [0.26, 0.285, 0.6, 0.3, 0.006, 1.15], of: mirror }
    - { rod: [[0.05, 0.295, 1.05], [0.05, 0.295, 1.17]], radius: 0.008, of: brass, mirror: true }
sideboard:
  solid: true
  shapes:
    - { rod: [[0.72, -0.15, 0], [0.68, -0.15, 0.22]], radius: 0.02, of: dark-wood, mirror: true, repeat: [2, 0, 0.3, 0] }
    - { box: [0, -0.01, 0.22, 1.56, 0.4, 0.56], of: dark-wood }
    - { box: [0, 0, 0.78, 1.6, 0.45, 0.025], round: 0.008, of: veneer }
    - { box: [0.52, 0.2, 0.24, 0.5, 0.02, 0.52], round: 0.006, of: veneer, mirror: true }
    - { box: [0, 0.2, 0.24, 0.5, 0.02, 0.16], round: 0.006, of: veneer, repeat: [3, 0, 0.008, 0.178] }
    - { box: [0, 0.215, 0.31, 0.12, 0.015, 0.012], of: brass, repeat: [3, 0, 0.008, 0.178] }
    - { lathe: [[0.04, 0], [0.075, 0.08], [0.03, 0.2], [0.045, 0.25]], at: [-0.6, -0.05, 0.805], of: porcelain, chance: 0.8 }
    - { box: [0.6, -0.08, 0.805, 0.16, 0.015, 0.21], turn: [12, 0, 15], of: photograph, chance: 0.8 }
bookcase:
  solid: true
  shapes:
    - { box: [0.44, 0, 0, 0.025, 0.3, 1.9], of: veneer, mirror: true }
    - { box: [0, -0.14, 0, 0.86, 0.015, 1.9], of: dark-wood }
    - { box: [0, 0, 0.05, 0.86, 0.29, 0.025], of: veneer, repeat: [6, 0, 0, 0.365] }
    - { box: [-0.39, 0, 0.44, 0.045, 0.2, 0.26], of: books, repeat: [16, 0.05, 0, 0], chance: 0.75 }
    - { box: [-0.39, 0, 0.805, 0.04, 0.18, 0.23], of: books, repeat: [12, 0.045, 0, 0], chance: 0.8 }
    - { box: [-0.1, 0, 1.175, 0.04, 0.18, 0.25], of: books, turn: [0, 14, 0], repeat: [10, 0.047, 0, 0], chance: 0.85 }
    - { box: [-0.2, 0, 1.535, 0.26, 0.19, 0.04], of: books, turn: [0, 0, 8], repeat: [4, 0.01, 0, 0.042] }
sofa:
  solid: true
  shapes:
    - { box: [0.85, -0.32, 0, 0.05, 0.05, 0.12], of: dark-wood, mirror: true, repeat: [2, 0, 0.64, 0] }
    - { box: [0, 0, 0.12, 1.8, 0.8, 0.18], round: 0.03, of: green-velvet }
    - { box: [0.86, 0.01, 0.14, 0.18, 0.82, 0.48], round: 0.07, of: green-velvet, mirror: true }
    - { box: [-0.51, 0.08, 0.3, 0.5, 0.66, 0.14], round: 0.05, of: green-velvet, repeat: [3, 0.51, 0, 0] }
    - { box: [-0.51, -0.24, 0.38, 0.5, 0.18, 0.48], round: 0.07, of: green-velvet, turn: [10, 0, 0], repeat: [3, 0.51, 0, 0] }
    - { box: [0.55, 0.02, 0.44, 0.38, 0.11, 0.36], round: 0.055, of: mustard, turn: [28, 0, 25] }
armchair:
  solid: true
  shapes:
    - { box: [0.32, -0.3, 0, 0.05, 0.05, 0.14], of: dark-wood, mirror: true, repeat: [2, 0, 0.6, 0] }
    - { box: [0, 0, 0.14, 0.74, 0.74, 0.17], round: 0.03, of: mustard }
    - { box: [0.33, 0.02, 0.16, 0.14, 0.74, 0.46], round: 0.06, of: mustard, mirror: true }
    - { box: [0, 0.07, 0.31, 0.52, 0.62, 0.13], round: 0.05, of: mustard }
    - { box: [0, -0.22, 0.3, 0.66, 0.17, 0.72], round: 0.08, of: mustard, turn: [8, 0, 0] }
    - { box: [0, -0.305, 0.8, 0.3, 0.18, 0.23], round: 0.06, of: linen, turn: [8, 0, 0] }
table:
  solid: true
  shapes:
    - { lathe: [[0.018, 0], [0.03, 0.55], [0.03, 0.72]], at: [0.57, -0.32, 0], of: dark-wood, mirror: true, repeat: [2, 0, 0.64, 0] }
    - { box: [0, 0, 0.63, 1.16, 0.66, 0.09], of: dark-wood }
    - { box: [0, 0, 0.72, 1.3, 0.8, 0.03], round: 0.01, of: veneer }
small-table:
  solid: true
  shapes:
    - { lathe: [[0.012, 0], [0.02, 0.57]], at: [0.2, -0.2, 0], of: dark-wood, mirror: true, repeat: [2, 0, 0.4, 0] }
    - { box: [0, 0, 0.2, 0.42, 0.42, 0.015], of: veneer }
    - { box: [0, 0, 0.57, 0.5, 0.5, 0.03], round: 0.01, of: veneer }
desk:
  solid: true
  shapes:
    - { box: [0.47, -0.01, 0, 0.42, 0.62, 0.72], of: grey-metal }
    - { box: [0.47, 0.305, 0.06, 0.38, 0.02, 0.2], round: 0.005, of: grey-metal, repeat: [3, 0, 0, 0.215] }
    - { box: [0.47, 0.325, 0.18, 0.12, 0.02, 0.015], of: chrome, repeat: [3, 0, 0, 0.215] }
    - { box: [-0.64, -0.28, 0, 0.035, 0.035, 0.72], of: iron, repeat: [2, 0, 0.56, 0] }
    - { box: [0, 0, 0.72, 1.4, 0.7, 0.03], round: 0.008, of: pale-wood }
    - { box: [-0.5, -0.15, 0.75, 0.24, 0.32, 0.022], of: books, turn: [0, 0, 12], repeat: [3, 0.015, 0.01, 0.024] }
chair:
  solid: true
  shapes:
    - { box: [0.18, 0.18, 0, 0.032, 0.032, 0.44], of: dark-wood, mirror: true }
    - { box: [0.18, -0.17, 0, 0.032, 0.032, 0.9], of: dark-wood, turn: [2, 0, 0], mirror: true }
    - { box: [0.18, 0, 0.18, 0.018, 0.34, 0.02], of: dark-wood, mirror: true }
    - { box: [0, 0.01, 0.43, 0.42, 0.4, 0.035], round: 0.015, of: veneer }
    - { box: [0, -0.19, 0.62, 0.36, 0.016, 0.08], of: veneer, repeat: [2, 0, -0.006, 0.17] }
fallen-chair:
  solid: true
  shapes:
    - { box: [0.18, 0.23, 0.36, 0.032, 0.44, 0.032], of: dark-wood, mirror: true }
    - { box: [0.18, 0, 0, 0.032, 0.9, 0.032], of: dark-wood, mirror: true }
    - { box: [0.18, 0.27, 0.02, 0.018, 0.02, 0.34], of: dark-wood, mirror: true }
    - { box: [0, 0, 0.01, 0.42, 0.035, 0.4], round: 0.015, of: veneer }
    - { box: [0, -0.22, 0.008, 0.36, 0.08, 0.016], of: veneer, repeat: [2, 0, -0.17, 0] }
tv:
  solid: true
  shapes:
    - { rod: [[0.31, -0.18, 0], [0.25, -0.15, 0.45]], radius: 0.015, of: dark-wood, mirror: true }
    - { rod: [[0.31, 0.18, 0], [0.25, 0.15, 0.45]], radius: 0.015, of: dark-wood, mirror: true }
    - { box: [0, 0, 0.45, 0.7, 0.44, 0.52], round: 0.025, of: veneer }
    - { box: [0, 0.215, 0.475, 0.65, 0.02, 0.47], of: bakelite }
    - { box: [0.06, 0.19, 0.51, 0.49, 0.1, 0.4], round: 0.045, of: screen }
    - { lathe: [[0.025, 0], [0.02, 0.025], [0, 0.025]], at: [-0.255, 0.225, 0.78], turn: [-90, 0, 0], of: chrome, repeat: [2, 0, 0, 0.08] }
    - { box: [-0.255, 0.227, 0.52, 0.09, 0.004, 0.008], of: chrome, repeat: [8, 0, 0, 0.022] }
    - { rod: [[0, -0.1, 0.97], [0.2, -0.14, 1.35]], radius: 0.003, of: chrome, mirror: true }
fridge:
  solid: true
  shapes:
    - { box: [0, -0.03, 0.03, 0.6, 0.54, 1.47], round: 0.05, of: enamel }
    - { box: [0, 0.255, 0.18, 0.58, 0.07, 1.3], round: 0.035, of: enamel }
    - { box: [0, 0.2, 0, 0.54, 0.1, 0.15], of: iron }
    - { rod: [[0.22, 0.29, 0.85], [0.22, 0.32, 0.88], [0.22, 0.32, 1.1]], radius: 0.011, of: chrome }
    - { box: [-0.06, 0.292, 1.05, 0.18, 0.002, 0.24], turn: [0, 6, 0], of: paper }
stove:
  solid: true
  shapes:
    - { box: [0, 0, 0.03, 0.55, 0.56, 0.83], round: 0.012, of: enamel }
    - { box: [0, -0.27, 0.86, 0.55, 0.025, 0.4], round: 0.01, of: enamel }
    - { box: [0, 0.282, 0.32, 0.38, 0.01, 0.26], of: glass }
    - { rod: [[-0.2, 0.31, 0.65], [0.2, 0.31, 0.65]], radius: 0.009, of: chrome }
    - { lathe: [[0.018, 0], [0.015, 0.025], [0, 0.025]], at: [-0.2, 0.28, 0.78], turn: [-90, 0, 0], of: bakelite, repeat: [5, 0.1, 0, 0] }
    - { lathe: [[0.085, 0], [0.08, 0.018], [0, 0.018]], at: [0.13, -0.11, 0.86], of: iron, mirror: true, repeat: [2, 0, 0.24, 0] }
    - { lathe: [[0.1, 0], [0.105, 0.08], [0.06, 0.15], [0.015, 0.16], [0, 0.19]], at: [0.13, 0.13, 0.878], of: red-metal }
    - { rod: [[0.05, 0.13, 1], [0.07, 0.13, 1.11], [0.19, 0.13, 1.11], [0.21, 0.13, 1]], radius: 0.007, of: bakelite }
counter:
  solid: true
  shapes:
    - { box: [0, -0.04, 0, 1.16, 0.5, 0.86], of: dark-wood }
    - { box: [0, 0, 0.86, 1.2, 0.6, 0.04], round: 0.01, of: formica }
    - { box: [0.29, 0.22, 0.1, 0.56, 0.03, 0.58], round: 0.006, of: green-wood, mirror: true }
    - { box: [0.29, 0.22, 0.7, 0.56, 0.03, 0.14], round: 0.006, of: green-wood, mirror: true }
    - { box: [0.29, 0.245, 0.76, 0.12, 0.02, 0.012], of: chrome, mirror: true }
    - { lathe: [[0.05, 0], [0.05, 0.14], [0, 0.14]], at: [-0.5, -0.2, 0.9], of: red-metal, repeat: [3, 0.115, 0, 0], chance: 0.6 }
sink-unit:
  solid: true
  shapes:
    - { box: [0, -0.04, 0, 0.96, 0.5, 0.76], of: dark-wood }
    - { box: [0.24, 0.22, 0.1, 0.46, 0.03, 0.64], round: 0.006, of: green-wood, mirror: true }
    - { box: [0, -0.27, 0.76, 1, 0.06, 0.14], round: 0.015, of: porcelain, repeat: [2, 0, 0.54, 0] }
    - { box: [0.47, 0, 0.76, 0.06, 0.56, 0.14], round: 0.015, of: porcelain }
    - { box: [-0.3, 0, 0.76, 0.4, 0.56, 0.138], round: 0.015, of: porcelain }
    - { box: [0.17, 0, 0.76, 0.56, 0.5, 0.06], of: water }
    - { rod: [[0.17, -0.26, 0.9], [0.17, -0.26, 1.1], [0.17, -0.2, 1.15], [0.17, -0.1, 1.14], [0.17, -0.08, 1.08]], radius: 0.011, of: chrome }
bath:
  solid: true
  shapes:
    - { box: [0.33, 0, 0.08, 0.09, 1.68, 0.5], round: 0.04, of: porcelain, mirror: true }
    - { box: [0, -0.8, 0.08, 0.72, 0.1, 0.5], round: 0.04, of: porcelain, repeat: [2, 0, 1.6, 0] }
    - { box: [0, 0, 0.1, 0.62, 1.55, 0.34], of: water }
    - { lathe: [[0.04, 0], [0.025, 0.05], [0.05, 0.12]], at: [0.28, -0.65, 0], of: iron, mirror: true, repeat: [2, 0, 1.3, 0] }
    - { rod: [[0.07, -0.8, 0.58], [0.07, -0.8, 0.7], [0.07, -0.68, 0.69]], radius: 0.013, of: chrome, mirror: true }
    - { box: [0.33, 0.3, 0.25, 0.11, 0.4, 0.34], round: 0.045, of: pink }
toilet:
  solid: true
  shapes:
    - { lathe: [[0.13, 0], [0.1, 0.16], [0.19, 0.34], [0.2, 0.4], [0.15, 0.4], [0.08, 0.25], [0, 0.24]], at: [0, 0.13, 0], of: porcelain }
    - { lathe: [[0.2, 0], [0.195, 0.025], [0.13, 0.025], [0.125, 0]], at: [0, 0.13, 0.4], of: bakelite }
    - { box: [0, -0.17, 0, 0.2, 0.32, 0.4], round: 0.04, of: porcelain }
    - { box: [0, -0.25, 0.4, 0.4, 0.19, 0.38], round: 0.03, of: porcelain }
    - { box: [0, -0.25, 0.78, 0.42, 0.2, 0.03], round: 0.012, of: porcelain }
piano:
  solid: true
  shapes:
    - { box: [0, -0.12, 0, 1.42, 0.34, 1.24], round: 0.01, of: lacquer }
    - { box: [0, -0.11, 1.24, 1.45, 0.38, 0.025], round: 0.008, of: lacquer }
    - { box: [0, 0.16, 0.62, 1.42, 0.27, 0.09], round: 0.01, of: lacquer }
    - { box: [0.67, 0.24, 0, 0.06, 0.08, 0.78], round: 0.015, of: lacquer, mirror: true }
    - { box: [-0.6, 0.2, 0.71, 0.037, 0.16, 0.02], of: wax, repeat: [31, 0.04, 0, 0], chance: 0.93 }
    - { box: [-0.58, 0.16, 0.73, 0.018, 0.09, 0.014], of: bakelite, repeat: [30, 0.04, 0, 0], chance: 0.7 }
    - { box: [0, 0.09, 0.84, 0.4, 0.004, 0.28], turn: [8, 0, 0], of: paper }
rocking-horse:
  solid: true
  shapes:
    - { rod: [[0.14, -0.5, 0.14], [0.14, -0.28, 0.04], [0.14, 0, 0.015], [0.14, 0.28, 0.04], [0.14, 0.5, 0.14]], radius: 0.016, of: red-wood, mirror: true }
    - { rod: [[0.14, -0.3, 0.05], [0.05, -0.18, 0.44]], radius: 0.022, of: white-wood, mirror: true }
    - { rod: [[0.14, 0.3, 0.05], [0.05, 0.18, 0.44]], radius: 0.022, of: white-wood, mirror: true }
    - { box: [0, 0, 0.38, 0.18, 0.56, 0.2], round: 0.08, of: white-wood }
    - { box: [0, -0.02, 0.48, 0.2, 0.2, 0.115], round: 0.04, of: red-wood }
    - { box: [0, 0.18, 0.5, 0.1, 0.15, 0.34], round: 0.045, turn: [-22, 0, 0], of: white-wood }
    - { box: [0, 0.36, 0.69, 0.09, 0.26, 0.11], round: 0.04, turn: [-30, 0, 0], of: white-wood }
    - { box: [0, 0.1, 0.56, 0.03, 0.06, 0.33], turn: [-24, 0, 0], of: rubber }
    - { box: [0.042, 0.36, 0.76, 0.014, 0.025, 0.025], round: 0.007, of: lacquer, mirror: true }
    - { rod: [[0, -0.27, 0.53], [0, -0.36, 0.48], [0, -0.38, 0.28]], radius: 0.018, of: rubber }
dummy:
  solid: true
  shapes:
    - { lathe: [[0.2, 0], [0.18, 0.03], [0.02, 0.07], [0.018, 0.85]], of: dark-wood }
    - { lathe: [[0, 0.84], [0.19, 0.85], [0.17, 0.98], [0.115, 1.14], [0.165, 1.32], [0.16, 1.42], [0.05, 1.5], [0.045, 1.58], [0, 1.6]], of: linen }
    - { box: [0, 0, 1.36, 0.42, 0.15, 0.11], round: 0.055, of: linen }
sheeted:
  solid: true
  shapes:
    - { lathe: [[0.33, 0], [0.28, 0.25], [0.25, 0.9], [0.23, 1.4], [0.2, 1.52], [0.11, 1.63], [0.115, 1.78], [0.08, 1.86], [0, 1.89]], of: sheet }
    - { rod: [[0.12, 0, 1.5], [0.21, 0, 1.44], [0.23, 0.03, 0.9], [0.27, 0.04, 0]], radius: 0.065, of: sheet, mirror: true }
    - { rod: [[0.04, 0.08, 1.68], [0.08, 0.19, 1.3], [0.13, 0.27, 0]], radius: 0.035, of: sheet, mirror: true }
pram:
  solid: true
  shapes:
    - { lathe: [[0.135, -0.012], [0.16, -0.012], [0.16, 0.012], [0.135, 0.012], [0.135, -0.012]], at: [0.25, -0.22, 0.16], turn: [0, 90, 0], of: rubber, mirror: true, repeat: [2, 0, 0.46, 0] }
    - { rod: [[0.25, -0.36, 0.16], [0.25, -0.08, 0.16], [0.25, -0.22, 0.16], [0.25, -0.22, 0.02], [0.2, -0.22, 0.5]], radius: 0.005, of: chrome, mirror: true, repeat: [2, 0, 0.46, 0] }
    - { box: [0, 0.03, 0.44, 0.42, 0.8, 0.3], round: 0.1, of: blue-metal }
    - { box: [0, -0.04, 0.72, 0.33, 0.55, 0.03], round: 0.015, of: linen }
    - { box: [0, 0.26, 0.64, 0.44, 0.36, 0.38], round: 0.17, of: coat }
    - { rod: [[0.19, -0.3, 0.55], [0.19, -0.5, 0.95], [0, -0.5, 0.95]], radius: 0.011, of: chrome, mirror: true }
dead-plant:
  solid: true
  shapes:
    - { lathe: [[0.12, 0], [0.18, 0.3], [0.195, 0.3], [0.195, 0.34], [0.16, 0.34], [0.16, 0.3], [0, 0.3]], of: terracotta }
    - { rod: [[0, 0, 0.3], [0.02, 0.01, 0.8], [-0.03, 0.03, 1.2], [-0.14, 0.08, 1.35], [-0.2, 0.1, 1.22]], radius: 0.008, of: twig }
    - { rod: [[0.01, 0, 0.55], [0.12, 0.05, 0.8], [0.2, 0.1, 0.78]], radius: 0.005, of: twig, mirror: true, repeat: [3, 0, 0, 0.17], chance: 0.8 }
    - { box: [0.2, 0.1, 0.6, 0.06, 0.004, 0.18], turn: [10, 5, 30], of: card, mirror: true, repeat: [3, 0, 0, 0.17], chance: 0.6 }
mattress:
  shapes:
    - { box: [0, 0, 0, 0.9, 1.9, 0.14], round: 0.05, of: ticking }
    - { box: [0.05, 0.45, 0.1, 0.75, 0.7, 0.11], round: 0.05, turn: [0, 0, 17], of: blanket }
rug:
  shapes:
    - { box: [0, 0, 0, 2, 1.4, 0.008], of: mustard }
    - { box: [0, 0, 0.004, 1.86, 1.26, 0.008], of: carpet }
washing-line:
  shapes:
    - { rod: [[-1.5, 0, 2.15], [-0.7, 0, 2.05], [0.7, 0, 2.05], [1.5, 0, 2.15]], radius: 0.004, of: linen }
    - { box: [-1.1, 0, 0.75, 0.03, 0.03, 1.31], round: 0.014, turn: [0, 0, 30], of: sheet }
    - { box: [-0.98, 0.01, 0.72, 0.26, 0.02, 1.35], turn: [0, 0, 16], of: sheet, repeat: [3, 0.44, 0, -0.008] }
    - { box: [-0.76, 0.01, 0.74, 0.24, 0.02, 1.32], turn: [0, 0, -19], of: sheet, repeat: [2, 0.44, 0, -0.008] }
    - { box: [0.55, 0, 1.35, 0.36, 0.03, 0.7], round: 0.014, of: pink }
    - { box: [0.95, 0, 1.75, 0.08, 0.02, 0.33], round: 0.01, of: coat, repeat: [2, 0.16, 0, 0.02] }
cake:
  shapes:
    - { lathe: [[0.1, 0], [0.19, 0.015], [0, 0.015]], of: porcelain }
    - { lathe: [[0.14, 0.015], [0.14, 0.1], [0.125, 0.115], [0, 0.115]], of: pink }
    - { rod: [[0.06, -0.05, 0.11], [0.06, -0.05, 0.18]], radius: 0.004, of: wax, mirror: true, repeat: [3, 0, 0.05, 0] }
radio:
  shapes:
    - { box: [0, 0, 0, 0.42, 0.18, 0.26], round: 0.03, of: veneer }
    - { box: [0, 0.09, 0.11, 0.35, 0.006, 0.12], of: mustard }
    - { box: [0, 0.09, 0.04, 0.2, 0.006, 0.045], of: amber-glow }
    - { lathe: [[0.02, 0], [0.017, 0.02], [0, 0.02]], at: [0.15, 0.09, 0.06], turn: [-90, 0, 0], of: wax, mirror: true }
telephone:
  shapes:
    - { box: [0, 0, 0, 0.17, 0.2, 0.085], round: 0.03, of: red-gloss }
    - { lathe: [[0.045, 0], [0.045, 0.012], [0, 0.012]], at: [0, 0.04, 0.082], turn: [-12, 0, 0], of: wax }
    - { rod: [[-0.1, -0.05, 0.085], [-0.08, -0.05, 0.12], [0.08, -0.05, 0.12], [0.1, -0.05, 0.085]], radius: 0.02, of: red-gloss }
dishes:
  shapes:
    - { lathe: [[0.06, 0], [0.115, 0.018], [0.06, 0.008], [0, 0.008]], of: porcelain, repeat: [3, 0.004, 0, 0.014], chance: 0.8 }
    - { lathe: [[0.028, 0], [0.04, 0.08], [0.035, 0.08], [0, 0.04]], at: [0.19, 0.06, 0], of: porcelain }
    - { box: [-0.16, 0, 0, 0.016, 0.18, 0.004], turn: [0, 0, 12], of: chrome }
teddy:
  shapes:
    - { box: [0, 0, 0, 0.15, 0.12, 0.2], round: 0.06, turn: [8, 0, 0], of: mustard }
    - { box: [0.01, 0, 0.18, 0.125, 0.115, 0.115], round: 0.055, turn: [-10, 16, 0], of: mustard }
    - { box: [0.022, 0.06, 0.195, 0.05, 0.05, 0.042], round: 0.02, of: linen }
    - { box: [-0.02, 0, 0.285, 0.045, 0.02, 0.045], round: 0.01, of: mustard, repeat: [2, 0.1, 0, -0.028] }
    - { box: [0, 0.062, 0.245, 0.015, 0.012, 0.015], round: 0.006, of: lacquer }
    - { rod: [[0.04, 0.02, 0.03], [0.09, 0.16, 0.03]], radius: 0.03, of: mustard, mirror: true }
    - { rod: [[0.06, 0, 0.16], [0.12, 0.05, 0.07]], radius: 0.024, of: mustard, mirror: true }
toy-blocks:
  shapes:
    - { box: [0, 0, 0, 0.06, 0.06, 0.06], round: 0.005, of: books, repeat: [4, 0.004, 0.003, 0.06] }
    - { box: [-0.3, 0.1, 0, 0.06, 0.06, 0.06], round: 0.005, turn: [0, 0, 30], of: books, repeat: [4, 0.17, 0.05, 0], chance: 0.8 }
shoes:
  shapes:
    - { box: [0.065, 0, 0, 0.085, 0.26, 0.06], round: 0.028, turn: [0, 0, -7], of: bakelite, mirror: true }
    - { lathe: [[0.04, 0], [0.043, 0.13], [0.036, 0.13], [0, 0.04]], at: [0.057, -0.075, 0.02], of: bakelite, mirror: true }
doormat:
  shapes:
    - { box: [0, 0, 0, 0.7, 0.42, 0.014], of: coir }
suitcase:
  shapes:
    - { box: [0, 0, 0, 0.64, 0.19, 0.44], round: 0.03, of: leather }
    - { box: [0.19, 0, 0, 0.03, 0.197, 0.445], round: 0.012, of: bakelite, mirror: true }
    - { rod: [[-0.06, 0, 0.44], [-0.05, 0, 0.48], [0.05, 0, 0.48], [0.06, 0, 0.44]], radius: 0.009, of: bakelite }
