id: magpie
order: 70
limitMinutes: 12
spares: 3

flights:
  - { id: red, callsign: Red, seats: 4, aircraft: p26, skill: 4, at: [6300, 5600, 700], heading: -55 }

wings:
  - id: pupils
    aircraft: fury
    callsign: Jackdaw
    size: 3
    skill: 5
    at: [4000, 7300, 800]
  - id: ace
    aircraft: gladiator
    callsign: Magpie
    skill: 8
    toughness: 3
    when: { destroyed: { of: pupils, count: 2 } }
    delay: 5
    at: { distanceM: 1300, bearing: 160, aboveM: 450 }
    task: { strike: players }
    do: [{ radio: magpie.arrives }]
  - id: creditors
    team: hostile
    aircraft: p11
    callsign: Bailiff
    size: 2
    skill: 4
    when: { damaged: { of: ace, share: 0.4 } }
    at: { from: ace, distanceM: 1400 }
    do: [{ radio: magpie.creditors }]

objectives:
  - { id: school, victory: { destroyed: pupils }, marks: [pupils] }
  - { id: duel, from: { arrived: ace }, victory: { destroyed: ace }, marks: [ace] }

triggers:
  - { id: greeting, delay: 3, do: [{ radio: magpie.greeting }] }
  - { id: stung, when: { damaged: { of: ace, share: 0.15 } }, do: [{ radio: magpie.stung }] }
