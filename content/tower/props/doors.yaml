door-flat:
  mount: hinge
  shapes:
    - { box: [0.5, 0, 0.004, 0.99, 0.045, 1.99], of: doors }
    - { box: [0.29, 0, 0.25, 0.3, 0.062, 0.55], round: 0.012, of: doors, repeat: [2, 0.42, 0, 0] }
    - { box: [0.29, 0, 1.05, 0.3, 0.062, 0.78], round: 0.012, of: doors, repeat: [2, 0.42, 0, 0] }
    - { box: [0.5, 0, 0.89, 0.28, 0.058, 0.06], round: 0.005, of: brass }
    - { box: [0.5, 0, 1.62, 0.08, 0.052, 0.055], of: wax }
    - { box: [0.92, 0, 0.9, 0.045, 0.054, 0.2], of: brass }
    - { rod: [[0.8, -0.07, 1.04], [0.92, -0.07, 1.04], [0.92, 0.07, 1.04], [0.8, 0.07, 1.04]], radius: 0.01, of: brass }
door-inner:
  mount: hinge
  shapes:
    - { box: [0.5, 0, 0.004, 0.99, 0.036, 1.99], of: white-wood }
    - { box: [0.5, 0, 0.2, 0.68, 0.052, 0.45], round: 0.012, of: white-wood, repeat: [3, 0, 0, 0.58] }
    - { rod: [[0.8, -0.06, 1.02], [0.92, -0.06, 1.02], [0.92, 0.06, 1.02], [0.8, 0.06, 1.02]], radius: 0.01, of: bakelite }
door-glazed:
  mount: hinge
  shapes:
    - { box: [0.5, 0, 0.004, 0.99, 0.04, 1.99], of: green-wood }
    - { box: [0.5, 0, 1.06, 0.66, 0.056, 0.78], round: 0.008, of: dark-wood }
    - { box: [0.5, 0, 1.1, 0.58, 0.06, 0.7], of: wired-glass }
    - { box: [0.5, 0, 0.02, 0.95, 0.046, 0.24], of: steel }
    - { rod: [[0.9, -0.07, 0.9], [0.9, -0.07, 1.2], [0.9, 0.07, 1.2], [0.9, 0.07, 0.9], [0.9, -0.07, 0.9]], radius: 0.011, of: chrome }
door-steel:
  mount: hinge
  shapes:
    - { box: [0.5, 0, 0.004, 0.99, 0.05, 1.99], of: grey-metal }
    - { box: [0.5, 0, 0.1, 0.94, 0.066, 0.07], of: grey-metal, repeat: [3, 0, 0, 0.865] }
    - { box: [0.5, 0, 0.3, 0.5, 0.058, 0.018], of: void, repeat: [6, 0, 0, 0.045] }
    - { box: [0.43, 0, 1.38, 0.2, 0.054, 0.2], turn: [0, 45, 0], of: yellow-metal }
    - { rod: [[0.74, -0.08, 1.1], [0.91, -0.08, 1.1], [0.91, 0.08, 1.1], [0.74, 0.08, 1.1]], radius: 0.013, of: steel }
door-lift:
  mount: hinge
  shapes:
    - { box: [0.25, 0, 0.004, 0.495, 0.04, 1.99], of: green-metal, repeat: [2, 0.5, 0, 0] }
    - { box: [0.5, 0, 0.004, 0.02, 0.03, 1.99], of: rubber }
    - { box: [0.25, 0, 1.1, 0.12, 0.046, 0.6], of: wired-glass, repeat: [2, 0.5, 0, 0] }
    - { box: [0.25, 0, 0.02, 0.47, 0.046, 0.2], of: steel, repeat: [2, 0.5, 0, 0] }
door-gate:
  mount: hinge
  isOpenwork: true
  shapes:
    - { box: [0.02, 0, 0.01, 0.04, 0.04, 1.98], of: iron, repeat: [2, 0.96, 0, 0] }
    - { box: [0.5, 0, 0.05, 0.96, 0.03, 0.05], of: iron, repeat: [3, 0, 0, 0.94] }
    - { rod: [[0.14, 0, 0.05], [0.14, 0, 1.97]], radius: 0.011, of: rust, repeat: [7, 0.12, 0, 0] }
    - { box: [0.9, 0, 0.93, 0.14, 0.06, 0.18], round: 0.008, of: steel }
door-bookcase:
  mount: hinge
  shapes:
    - { box: [0.5, 0, 0.004, 0.99, 0.03, 1.99], of: dark-wood }
    - { box: [0.02, 0, 0.004, 0.03, 0.26, 1.99], of: veneer, repeat: [2, 0.96, 0, 0] }
    - { box: [0.5, 0, 0.05, 0.94, 0.25, 0.025], of: veneer, repeat: [6, 0, 0, 0.383] }
    - { box: [0.07, 0, 0.458, 0.045, 0.22, 0.26], of: books, repeat: [17, 0.052, 0, 0], chance: 0.8 }
    - { box: [0.07, 0, 0.841, 0.045, 0.22, 0.24], of: books, repeat: [17, 0.052, 0, 0], chance: 0.8 }
    - { box: [0.07, 0, 1.224, 0.045, 0.22, 0.27], of: books, repeat: [17, 0.052, 0, 0], chance: 0.7 }
