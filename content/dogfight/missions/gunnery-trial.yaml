id: gunnery-trial
group: school
order: 10
limitMinutes: 10
spares: 5
wingmen: false

flights:
  - { id: red, callsign: Red, seats: 4, aircraft: goshawk, at: [3600, 4700, 480], heading: 40 }

wings:
  - id: drone
    aircraft: dc2
    callsign: Old Ada
    paint: 1
    toughness: 0.3
    throttle: 0.3
    at: [3900, 5060, 490]
    heading: 40
    task:
      waypoints: [[5600, 7100, 500], [7700, 7000, 500], [7400, 4400, 500], [4200, 4700, 500]]
      loops: true
      speed: 52
  - id: nieces
    aircraft: fury
    callsign: Niece
    size: 2
    skill: 1
    armed: false
    throttle: 0.3
    when: { destroyed: drone }
    delay: 2
    at: { distanceM: 600, bearing: 80, aboveM: 30 }
    task:
      waypoints: [[5300, 5200, 560], [5300, 5800, 620], [4700, 5800, 560], [4700, 5200, 620]]
      loops: true
      speed: 50
    do: [{ radio: trial.nieces }]

objectives:
  - { id: shoot, victory: { destroyed: drone }, marks: [drone] }
  - { id: nieces-down, from: { arrived: nieces }, victory: { destroyed: nieces }, marks: [nieces] }

triggers:
  - { id: greeting, delay: 2, do: [{ radio: trial.greeting }] }
  - { id: praise, when: { damaged: { of: drone, share: 0.3 } }, do: [{ radio: trial.praise }] }
