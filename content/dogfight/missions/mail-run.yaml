id: mail-run
order: 40
limitMinutes: 10

flights:
  - { id: red, callsign: Red, seats: 4, aircraft: fury, skill: 4, at: [9600, 1900, 640], heading: -35 }

wings:
  - id: mail
    team: ally
    aircraft: dc2
    callsign: Postman
    toughness: 2
    at: [9350, 2300, 560]
    task:
      waypoints:
        [[7600, 4200, 560], [7800, 6200, 520], [5600, 7900, 560], [3600, 6900, 520], [3200, 10000, 380]]
      speed: 58
  - id: pickets
    aircraft: cr32
    callsign: Jackal
    size: 3
    skill: 3
    delay: 12
    at: { from: mail, distanceM: 2200, bearing: 30, aboveM: 150 }
    task: { strike: mail }
    do: [{ radio: mail.pickets }]
  - id: hunters
    aircraft: p26
    callsign: Hyena
    size: 3
    waves: 2
    threshold: 1
    waveDelay: [12, 20]
    skill: 4
    when: { reached: { of: mail, waypoint: 2 } }
    at: { from: mail, distanceM: 1900, aboveM: 250 }
    task: { strike: mail }
    do: [{ radio: mail.hunters }]

objectives:
  - { id: deliver, victory: { finished: mail }, marks: [mail] }
  - { id: spotless, defeat: { damaged: { of: mail, share: 0.5 } }, bonus: true }

triggers:
  - { id: greeting, delay: 2, do: [{ radio: mail.greeting }] }
  - { id: holed, when: { damaged: { of: mail, share: 0.25 } }, do: [{ radio: mail.holed }] }
  - { id: nearly, when: { reached: { of: mail, waypoint: 4 } }, do: [{ radio: mail.nearly }] }
