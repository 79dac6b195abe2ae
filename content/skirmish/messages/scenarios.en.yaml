skirmish:
  match:
    teams: { blue: Blue, red: Red }
    figures: { score: Score, kills: Kills, losses: Losses, downs: Downed, captures: Banners }
    fields:
      difficulty:
        title: Difficulty
        values: { easy: Easy, normal: Normal, hard: Hard, hardest: Hardest }
      bots: { title: AI commanders in the free seats }
    scenarios:
      beacon-road:
        {
          title: The beacon road,
          text: 'Start here. Eight soldiers, one road, and a warlord at the end of it.',
        }
      watchtower:
        { title: Watchtower, text: Keep one tower standing for five and a half minutes. Up to four players. }
      territory:
        { title: Territory, text: 'Two teams, six banners, and monsters who hate both. First to 200.' }

  refusals:
    downed: You are down. Call a soldier to revive you.
    resolve: Not enough resolve
    cooldown: Not ready yet
    busy: Help is on its way
    no-target: Nobody in reach
    stunned: You are reeling
    nobody: Your squad has fallen
    full: Your squad is full

  endings:
    time: Time is up.
    points: The winning score was reached.
    wiped: The last squad has fallen.
    tower-held: The tower stands, and the relief column is in sight.
    tower-fell: The tower has fallen.
    beacon-lit: The beacon burns, and the next hill answers it.

  objectives:
    light-beacon: Light the beacon
    until-attack: They attack in
    until-relief: Relief in
    keep-tower: Keep the tower standing
    take-banners: Take banners, and hold them
    follow-road: Lead your squad to the signpost
    drive-off: Attack the looters
    charge-rabble: Charge into the mob
    reach-bridge: March to the bridge
    hold-bridge: Hold the end of the bridge
    beat-jailers: Beat the jailers, with your own abilities
    open-cage: Open the cage
    recruit: Ask both prisoners to join you
    reach-spring: Rest at the spring
    try-formation: Try another formation
    reform: Reform, to close ranks and catch your breath
    cross-ledge: Cross the ledge
    get-up: Call a soldier to revive you
    fall-back: Retreat when it raises its fists
    break-sleeper: Destroy the elementals
    advance-on-gate: Advance on the slingers, and smash their totem
    break-gate: Break down the gate
    kill-warlord: Kill the warlord

  story:
    watchtower:
      dusk: Their fires are on three sides of us. Light the beacon when you are ready, and they will come.
      attack: Here they come, by all three roads!
      wolves: Wolves on the west road! Hold, and let them break on the shields.
      mob: A mob at the north bridge, with a shaman to whip it on. Kill him first.
      sappers: Sappers from the east! Stop those kegs before they reach the tower.
      relief: Farmers have slipped through the lines to help.
      earth: The hill itself is walking up the west road.
      air: Whirlwinds to the east, and wolves to the west. Keep clear of the cliffs.
      pincer: North and east together, and more kegs!
      warlord: Their warlord is crossing the river.
      rival: A second warlord, on the west road, with kegs of his own!
      last: That is everything they have. One more minute!
      cracking: The tower is cracking!
      crumbling: The tower will not take much more!
    territory:
      begin: Each banner that you hold scores every ten seconds, and sends you fresh soldiers.
      troll: An earth elemental has the middle bridge. It is worth 8 points.
    road:
      set-out: The beacon on Crow Fell has been dark for three nights. Take your squad, and find out why.
      cart: Looters at that cart. Point them out, and your soldiers will do the rest.
      meadow: There is the rest of them, and not a sentry posted. Get within a stone's throw, and charge.
      first-charge: Arrows as it starts, shields at the end. A charge costs resolve, which time and kills give back.
      howls: Wolves, over the water! Hold here, and the pikes will meet them.
      camp: They have prisoners. You have a few tricks of your own, commander, and now is the time.
      freed: Hild would like her axe back, and Osric would like to set fire to something. Speak to each.
      spring: Good water. Your fallen are back on their feet. Shields go in front and bows behind, but the shape is yours.
      rockfall: Rockfall! The commander is down. One of us can get you up, if nothing hits them meanwhile.
      sleeper: That was no accident. It is slow, and a retreat always gets you clear.
      gusts: Whirlwinds! They throw people. Keep the chasm in front of you, and never at your back.
      under-fire: Slingers, and a totem to put heart in them. Advance, and you will fight harder all the way in.
      shrine: There is a blade in that shrine, for whoever cares to take it. Then the gate.
      warlord: So that is who put the beacon out.
      cornered: He is calling for help. More of them, from the summit!
      summit: It is done. Now light the fire.
