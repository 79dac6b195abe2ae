site:
  games:
    dogfight:
      title: Dogfight
      kind: Air combat, 1935
      pitch: >-
        Point the mouse and the biplane follows. Keep your speed, get behind them, and bring up to three friends
        to hold an island against the Syndicate.
      picture: Biplanes over an island in Dogfight

dogfight:
  match:
    groups: { school: Flying school, sorties: The war with the Syndicate, sport: Sport }
    teams: { red: Red flight, blue: Blue flight, entrants: Entrants }
    figures: { kills: Kills, assists: Assists }
    fields:
      aircraft:
        title: Aircraft
        values:
          goshawk: Goshawk
          fury: Fury
          gladiator: Gladiator
          cr32: CR.32
          p26: Peashooter
          p11: P.11
          i16: I-16
          d510: D.510
      paint: { title: Paint }
      difficulty:
        title: Difficulty
        values: { easy: Easy, normal: Normal, hard: Hard }
      wingmen: { title: AI pilots in the free seats }
    scenarios:
      gunnery-trial: { title: Gunnery trial, text: Start here. Three targets that do not shoot back. }
      dawn-patrol: { title: Dawn patrol, text: A look at the harbour turns into your first fight. }
      reinforcements: { title: Reinforcements, text: 'Hold until help comes, and then keep the help alive.' }
      mail-run: { title: The mail run, text: See an unarmed airliner across the island. }
      fuel: { title: Every drop, text: Stop two waves of bombers short of the fuel tanks. }
      convoy: { title: The convoy, text: 'Go in low, through the gunboats, and sink three ships.' }
      magpie: { title: The Magpie, text: Their best pilot would like a word. }
      armada: { title: All hands, text: 'Thirty-two against thirty-two, for the island.' }
      free-for-all: { title: Free-for-all, text: 'Eight pilots, and no friends.' }

  missions:
    gunnery-trial:
      story: |-
        Welcome to the Coranena Air Guard. Before the Commodore trusts you with anything that shoots back, you will meet Old Ada: a worn-out airliner with nobody aboard, flown round the island by wireless.
        Get behind her, get close, and then get closer. She has outlived eleven cadets' attempts, and is proud of it. Her nieces will want a word afterwards.
      objectives: { shoot: Shoot down Old Ada, nieces-down: Shoot down her nieces }
    dawn-patrol:
      story: |-
        The Syndicate has written to offer the island its protection, for a fifth of everything. The council wrote back that it would think about it, and has gone fishing.
        Now the harbour master hears engines at dawn. Fly over Porto Veressa and see whose they are.
      objectives:
        harbour: Fly over Porto Veressa
        scouts-down: Shoot down the scouts
        spotter-down: Stop the spotter getting away
        all-home: Lose none of Red flight
    reinforcements:
      story: |-
        The mainland has promised us three Gladiators, on the condition that the sky is safe when they arrive. It is not.
        Clear it. Then stay close to our guests: the Syndicate reads our post, and would love to show the mainland what comes of helping.
      objectives:
        clear: Destroy every enemy
        protect: Keep at least one of Shield flight alive
    mail-run:
      story: |-
        The weekly airliner carries the island's wages, forty sacks of letters, and a doctor for Karavessa. Her captain has never changed his route for weather, and does not propose to for pirates.
        They will go for her, not for you. Be behind them when they do.
      objectives:
        deliver: See the airliner to Karavessa
        spotless: Keep more than half of her in one piece
    fuel:
      story: |-
        All the petrol on Coranena is in three tanks outside Levedella. Without it, the Air Guard is a row of kites.
        Bombers are on their way. Their gunners cover the tail, so do not sit there. Dive, hit an engine or a wing, and come round again.
      objectives:
        bombers: Shoot down or outlast the bombers
        keep: Keep at least one fuel tank standing
        keep-all: Lose no tank
    convoy:
      story: |-
        Three freighters have slipped out of the western cove with this year's olive oil, the bank's safe, and the bell of San Karedena. Their crews have boats, and have been told to keep them handy.
        The ships will be out of reach in seven minutes. Dive, fire, and pull up early: the sea is harder than it looks.
      objectives:
        sink: Sink the freighters before they escape
        escorts: Sink the gunboats
    magpie:
      story: |-
        A glove fell on the mess roof last night, with a time and a height pinned to it. The Magpie has thirty-one kills, and keeps something shiny from each.
        She sends her pupils first, to see how you turn. She will see your shots coming, so make her spend her speed before you spend your bullets.
      objectives:
        school: Shoot down her pupils
        duel: Shoot down the Magpie
    armada:
      story: |-
        The Syndicate cannot afford to be seen losing, and is sending everything with a propeller. So are we: the Guard, the mainland's squadron, and the whole of the Levedella Tennis and Aero Club.
        Nobody can watch thirty-two enemies. Pick one, finish it, and look behind you.
      objectives:
        break: Clear the sky
        catch: Stop the Chairman getting away
        club-home: Bring somebody from the Tennis Club home
    free-for-all:
      story: |-
        Once a year the Guard settles who is its best pilot, over the harbour, with the whole town on the quay. The parachutes are excellent.
        Everybody is your enemy, and there is always another aircraft.

  radio:
    orders:
      engage: '{callsign}: Engaging at will.'
      attack: '{callsign}: Going for your target.'
      cover: '{callsign}: Watching your tail.'
      form: '{callsign}: Forming up on you.'
      no-target: '{callsign}: Attack what? Pick an enemy first.'
    trial:
      greeting: 'Tower: That is Ada, dead ahead. Do not be fooled by her good manners.'
      praise: 'Tower: Those went in. Keep on at the same wing.'
      nieces: 'Tower: Poor Ada. Now her nieces, to your right. They turn, so aim at the diamond.'
    patrol:
      greeting: 'Tower: Porto Veressa is straight on. Enjoy the view while it is quiet.'
      scouts: 'Tower: Syndicate scouts, coming your way. Do not meet them nose to nose.'
      spotter: 'Tower: That airliner has been counting our boats. It must not get home.'
    relief:
      vanguard: 'Tower: Fighters ahead of you. Our guests will not come until they are gone.'
      arrives: 'Shield leader: Good morning, Coranena. We were told that it was quiet here.'
      second: 'Tower: More of them, and higher. Shield, you may want to load your guns.'
      third: 'Shield leader: Monoplanes, right on top of us! Some help, if you would!'
      last: 'Tower: There is one of Shield left. Do not lose him.'
    mail:
      greeting: 'Postman: We land at Karavessa at nine sharp. Kindly keep up.'
      pickets: 'Postman: There are some persons ahead. Are they with you?'
      hunters: 'Tower: Peashooters, above the airliner and diving.'
      holed: 'Postman: There is now a draught in first class.'
      nearly: 'Postman: Karavessa in sight. I shall be mentioning all this in my report.'
    fuel:
      first: 'Tower: Three big biplanes to the east. Slow, but they bite astern.'
      second: 'Tower: Fast bombers from the north-east, with an escort. Cut them off early.'
      burning: 'Tower: A tank has gone up. We can see by it nicely.'
    convoy:
      greeting: 'Tower: There are guns on the headland too. Do not fly straight for long.'
      avengers: 'Tower: You have been noticed. Fighters, high above the ships.'
      hurry: 'Tower: They are past half way. Never mind the fighters.'
    magpie:
      greeting: 'Magpie: So punctual. Children, show our guests how we say hello.'
      arrives: 'Magpie: That will do. What a pretty mirror you have. I think I shall keep it.'
      stung: 'Magpie: Oh, well done. Nobody has done that since April.'
      creditors: 'Tower: Two strangers, shooting at everyone. It seems that she owes money.'
    armada:
      greeting: 'Commodore: All flights, this is the whole lot. Choose a partner.'
      turning: 'Commodore: The Vipers are nearly done. Keep at it!'
      chairman: 'Commodore: The Chairman is running for it, from the harbour! The rest of us are out of bullets.'

  endings:
    won: Every order was carried out.
    failed: An objective can no longer be met.
    down: There are no aircraft left for you.
    time: The fuel ran out before the job was done.
    first-to-kills: Somebody has reached the winning score.
    most-kills: Time is up, and the most kills wins.

  targets: { freighter: Freighter, gunboat: Gunboat, flak: Gun, fuel-tank: Fuel tank, hangar: Hangar }

  campaign:
    none: The Air Guard has an aircraft with your name on it.
    some: You have won {won} of {count} missions.
    all: You have won them all. The Commodore wonders whether you could do it faster.
    fly: 'Fly: {title}'
    won: 'Won · {difficulty} · {time}'

  briefing:
    orders: Orders
    bonus: 'If you can:'
    kills: Be the first to {count} kills
    fuel: { one: Fuel for 1 minute., other: 'Fuel for {count} minutes.' }
    spares: { one: 1 spare aircraft each., other: '{count} spare aircraft each.' }
    aircraft: '{maker} {name}, {year}'
    qualities: { speed: Speed, climb: Climb, turn: Turn, guns: Guns, strength: Strength }

  debriefing:
    won: Mission accomplished
    lost: Mission failed
    placed: Number {place} of {count}
    objective: { done: Done, failed: Failed, open: Not done }
    time: Time
    your-kills: Your kills
    your-assists: Your assists
    accuracy: Accuracy
    tally: '{count} × {type}'
    none: None
    hits: '{percent}% ({hits} of {shots} shots)'
    no-shots: You never fired.
    columns: { pilot: Pilot, aircraft: Aircraft, kills: Kills, assists: Assists, state: At the end }
    states: { unhurt: Unhurt, damaged: Damaged, lost: Shot down, left: Flew home }
    log: The log
    losses:
      by: '{by} destroyed {who}.'
      helped: With {helpers}.
      shot: '{who} was shot down.'
      bomb: '{who} was bombed.'
      collision: '{who} was lost in a collision.'
      ground: '{who} flew into the ground.'
