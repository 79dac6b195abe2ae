muzzle:
  rangeM: 900
  emitters:
    - { emits: flash, follows: true, life: 0.055, sizeM: [0.75, 0.4], colour: '#ffbe55' }
    - {
        emits: smoke,
        life: 0.22,
        sizeM: [0.12, 0.5],
        colour: '#d8d2c6',
        opacity: 0.3,
        drag: 4,
        after: carried,
      }
hit:
  fullWithinM: 300
  rangeM: 1200
  emitters:
    - { emits: flash, life: 0.11, sizeM: [1.5, 0.9], colour: '#ffc860', after: carried }
    - {
        emits: glow,
        count: 4,
        life: [0.2, 0.5],
        speed: [6, 18],
        sizeM: [0.2, 0.06],
        colour: ['#ffe08a', '#ff6a1e'],
        drag: 0.8,
        after: carried,
      }
    - {
        emits: smoke,
        count: 2,
        life: [0.5, 0.9],
        speed: [1, 4],
        sizeM: [0.35, 1.5],
        colour: '#bdb6aa',
        opacity: 0.55,
        drag: 3,
        after: carried,
      }
# A section tears off.
tear:
  fullWithinM: 300
  emitters:
    - { emits: flash, life: 0.2, sizeM: [4, 2], colour: '#ffb347', after: carried }
    - {
        emits: smoke,
        count: 14,
        life: [1.5, 3],
        speed: [4, 14],
        sizeM: [0.22, 0.16],
        colour: '#33291f',
        gravity: 7,
        drag: 0.9,
        after: carried,
      }
    - {
        emits: smoke,
        count: 6,
        life: [1, 2],
        speed: [1, 6],
        sizeM: [1, 3.5],
        colour: '#6b645c',
        opacity: 0.6,
        drag: 2.5,
        after: carried,
      }
# A holed engine or body leaks.
leak:
  fullWithinM: 140
  rangeM: 3000
  emitters:
    - {
        emits: smoke,
        lasts: until-stopped,
        every: 0.011,
        life: [0.9, 1.5],
        speed: [0, 0.8],
        sizeM: [1, 2.8],
        colour: ['#9a9792', '#e2e0dc'],
        opacity: 0.24,
        fadesIn: 0.04,
        after: strewn,
      }
burning:
  parameters: { size: 1 }
  fullWithinM: 180
  rangeM: 5000
  emitters:
    - {
        emits: flame,
        lasts: until-stopped,
        every: 0.006,
        life: [0.16, 0.34],
        radiusM: 0.3,
        speed: [0, 3],
        sizeM: [1.3, 0.9],
        colour: ['#ffc23c', '#d8280a'],
        drag: 2.6,
        after: carried,
        scaledBy: { size: size },
      }
    - {
        emits: smoke,
        lasts: until-stopped,
        every: 0.012,
        life: [2, 3.4],
        speed: [0, 1.3],
        gravity: -0.6,
        sizeM: [2.3, 6.5],
        colour: ['#1c1916', '#6a655f'],
        opacity: 0.5,
        fadesIn: 0.015,
        after: strewn,
        scaledBy: { size: size },
      }
explosion:
  parameters: { size: 1 }
  fullWithinM: 700
  rangeM: 8000
  emitters:
    - {
        emits: glow,
        life: 0.18,
        sizeM: [12, 20],
        colour: '#ffd27a',
        drag: 2,
        after: carried,
        scaledBy: { size: size },
      }
    - {
        emits: flame,
        count: 26,
        life: [0.5, 1.2],
        radiusM: 1.5,
        speed: [8, 34],
        sizeM: [2.6, 6],
        colour: ['#ffc23c', '#a81e08'],
        drag: 3,
        after: carried,
        scaledBy: { size: size, speed: size },
      }
    - {
        emits: smoke,
        count: 22,
        life: [3, 6],
        radiusM: 2,
        speed: [10, 36],
        gravity: -1.5,
        sizeM: [4, 10],
        colour: ['#15120f', '#5f5a54'],
        opacity: 0.75,
        fadesIn: 0.04,
        drag: 2.6,
        after: carried,
        scaledBy: { size: size, speed: size },
      }
    - {
        emits: glow,
        count: 22,
        life: [0.9, 2],
        speed: [22, 55],
        gravity: 9,
        sizeM: [0.6, 0.2],
        colour: ['#ffe08a', '#ff5a14'],
        drag: 0.7,
        after: carried,
      }
# A heavy shell bursts at the end of its flight.
flak:
  fullWithinM: 700
  rangeM: 5000
  emitters:
    - { emits: flash, life: 0.14, sizeM: [5, 8], colour: '#ff9a3c' }
    - {
        emits: smoke,
        count: 6,
        life: [2.5, 4],
        speed: [4, 12],
        sizeM: [2.5, 5.5],
        colour: ['#17140f', '#3d3934'],
        opacity: 0.8,
        drag: 3.5,
      }
splash:
  parameters: { size: 1 }
  fullWithinM: 700
  rangeM: 6000
  emitters:
    - {
        emits: smoke,
        count: 16,
        life: [1.8, 3.2],
        speed: [0, 9],
        velocity: [0, 0, 19],
        gravity: 12,
        sizeM: [2, 6],
        colour: '#f4fbff',
        opacity: 0.85,
        drag: 0.3,
        scaledBy: { size: size },
      }
    - {
        emits: smoke,
        count: 16,
        life: [2.5, 4.5],
        speed: [8, 16],
        velocity: [0, 0, 2],
        sizeM: [2.5, 6],
        colour: '#eaf6f8',
        opacity: 0.6,
        drag: 1,
        after: flatten,
        scaledBy: { size: size, speed: size },
      }
# A bullet strikes the sea or, tinted, the land.
spurt:
  fullWithinM: 500
  rangeM: 900
  emitters:
    - {
        emits: smoke,
        count: 3,
        life: [0.6, 1],
        speed: [0, 3],
        velocity: [0, 0, 7],
        gravity: 11,
        sizeM: [0.5, 1.5],
        opacity: 0.85,
      }
# What is left burning on the land or on a ship.
pyre:
  fullWithinM: 900
  rangeM: 9000
  emitters:
    - {
        emits: flame,
        lasts: 30,
        every: 0.09,
        life: [0.6, 1.1],
        radiusM: 2.5,
        velocity: [0, 0, 7],
        sizeM: [4, 1.5],
        colour: ['#ffb030', '#c02c0c'],
        fadesIn: 0.2,
      }
    - {
        emits: smoke,
        lasts: 45,
        every: 0.28,
        life: [8, 12],
        radiusM: 2,
        speed: [0, 1.2],
        velocity: [3.5, 1.5, 10],
        sizeM: [4, 22],
        colour: ['#161310', '#6a655f'],
        opacity: 0.6,
        fadesIn: 0.04,
      }
wake:
  fullWithinM: 1500
  rangeM: 6000
  parameters: { size: 1 }
  emitters:
    - {
        emits: smoke,
        lasts: until-stopped,
        every: 0.5,
        life: 12,
        velocity: [0, 0, 0],
        sizeM: [3, 7],
        colour: '#f4fbff',
        opacity: 0.45,
        fadesIn: 0.05,
        scaledBy: { size: size },
      }
