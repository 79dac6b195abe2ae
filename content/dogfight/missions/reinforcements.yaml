id: reinforcements
order: 30
limitMinutes: 15
spares: 2

flights:
  - { id: red, callsign: Red, seats: 2, aircraft: goshawk, skill: 4, at: [4300, 5200, 650], heading: 60 }
  - { id: blue, callsign: Blue, seats: 2, aircraft: goshawk, skill: 4, at: [4350, 4900, 690], heading: 60 }

wings:
  - {
      id: vanguard,
      aircraft: cr32,
      callsign: Viper,
      size: 3,
      waves: 2,
      threshold: 1,
      waveDelay: [8, 14],
      skill: 3,
      delay: 8,
      at: { distanceM: 2400, bearing: 10 },
    }
  - id: relief
    team: ally
    aircraft: gladiator
    callsign: Shield
    size: 3
    skill: 4
    toughness: 2
    when: { destroyed: vanguard }
    delay: 4
    at: { distanceM: 1500, bearing: 170 }
    do: [{ radio: relief.arrives }]
  - id: second
    aircraft: p11
    callsign: Adder
    size: 4
    waves: 2
    threshold: 1
    waveDelay: [10, 20]
    skill: 4
    when: { arrived: relief }
    delay: 15
    at: { distanceM: 2200, aboveM: 100 }
  - id: third
    aircraft: i16
    callsign: Cobra
    size: 6
    skill: 5
    when: { arrived: relief }
    delay: 135
    at: { from: relief, distanceM: 1100, bearing: 150, aboveM: 200 }
    task: { strike: relief }
    do: [{ radio: relief.third }]

objectives:
  - id: clear
    victory: { all: [{ destroyed: vanguard }, { destroyed: second }, { destroyed: third }] }
    marks: [vanguard, second, third]
  - { id: protect, from: { arrived: relief }, defeat: { destroyed: relief }, marks: [relief] }

triggers:
  - { id: first-sighting, when: { arrived: vanguard }, do: [{ radio: relief.vanguard }] }
  - { id: second-sighting, when: { arrived: second }, do: [{ radio: relief.second }] }
  - { id: last-of-them, when: { destroyed: { of: relief, count: 2 } }, do: [{ radio: relief.last }] }
