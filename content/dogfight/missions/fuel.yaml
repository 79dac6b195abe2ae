id: fuel
order: 50
limitMinutes: 12

flights:
  - { id: red, callsign: Red, seats: 2, aircraft: gladiator, skill: 4, at: [4400, 6400, 800], heading: 100 }
  - { id: blue, callsign: Blue, seats: 2, aircraft: gladiator, skill: 4, at: [4300, 6100, 840], heading: 100 }

targets:
  - { id: tanks, team: ally, type: depot, at: [[2700, 6760], [2790, 6840], [2640, 6890]] }

wings:
  - id: slow-bombers
    aircraft: heyford
    callsign: Anvil
    size: 3
    skill: 3
    at: [8600, 5600, 700]
    task: { strike: tanks }
    do: [{ radio: fuel.first }]
  - id: fast-bombers
    aircraft: b10
    callsign: Hammer
    size: 3
    skill: 4
    when: { any: [{ cleared: slow-bombers }, { after: 130 }] }
    delay: 8
    at: [9000, 11500, 800]
    task: { strike: tanks }
    do: [{ radio: fuel.second }]
  - id: minders
    aircraft: p11
    callsign: Tongs
    size: 2
    skill: 4
    when: { arrived: fast-bombers }
    at: { from: fast-bombers, distanceM: 250, bearing: 180, aboveM: 120 }
    task: { escort: fast-bombers }

objectives:
  - id: bombers
    victory: { all: [{ cleared: slow-bombers }, { cleared: fast-bombers }] }
    marks: [slow-bombers, fast-bombers]
  - { id: keep, defeat: { destroyed: tanks }, marks: [tanks] }
  - { id: keep-all, defeat: { destroyed: { of: tanks, count: 1 } }, bonus: true }

triggers:
  - { id: burning, when: { destroyed: { of: tanks, count: 1 } }, do: [{ radio: fuel.burning }] }
