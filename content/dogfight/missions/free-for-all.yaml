id: free-for-all
group: sport
order: 90
limitMinutes: 8
killsToWin: 7

flights:
  - { id: entrants, callsign: Entrant, seats: 8, aircraft: goshawk, skill: 4, at: [7200, 6300, 650] }
