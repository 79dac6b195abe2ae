tower:
  speakers:
    you: You
    radio: Dev, on the radio
    caretaker: Mr Garrow
    tannoy: The loudspeaker
    tape: Mrs Adeyemi, on tape
    memory: A voice
  chapters:
    one: One warm body
    two: The landings and the speakers
    three: Flat 96
    four: The fifth of November
    five: More rooms
    six: The roll
  objectives:
    lift: Find the lift to the ninth floor
    lodge-key: Find the lodge key in the social club
    lodge: Open the caretaker’s lodge, east of the lobby
    basement: Go down to the basement, by the stairs at the east end
    switch-room: Find the fuse box, at the far end of the basement
    fuses: 'Find three fuses: in the workshop, the pump room and the store cages'
    fit-fuses: Fit the fuses, and throw the switch
    back-to-lift: Get back to the lift without being heard
    wait: Wait for the lift. Quietly
    ride: Take the lift to the ninth floor
    kerr: Search the ninth floor for Kerr, the last surveyor
    code: Work out the number of the padlock on 96, from flats 91 and 93
    flat-96: Go into flat 96
    bedroom: Find the child’s bedroom
    street: Go back out through the bedroom door
    shelter: Cross the road to the bus shelter
    letter: Go back to your bedroom
    register: Climb the hidden stairs, and find his register
    music: Follow the music, and silence it
    keep-still: Keep still. He is listening
    nest: Find the door that has opened, beyond the red light
    take-register: Take the register
    run: Run for the roof
    valves: Light all four lamps, to release the gate to the roof
    roof: Go up to the roof
    choose: Take the cradle down, or open the register at the pillar
  uses:
    open: Open
    shut: Shut
    kick: Kick
    slam: Slam
    unlock: Unlock
    take: Take
    read: Read
    examine: Examine
    call-lift: Call the lift
    answer-phone: Answer
    ninth: Press 9
    play-tape: Play the tape
    touch: Pick up the night-light
    remember: Look under the bench
    close-lid: Close the lid
    turn: Turn the valve
    leave: Wind the cradle down, and leave him
    roll: Open the register, and wait for him
  prompts:
    tear-free: Tear free
    prise: Prise the doors apart
    say-here: Say it
    run: Run
    keep-feet: Keep your feet
    bolt: Force the bolt home
    here: Here
  circuits:
    landings: Landings
    pump: Sump pump
    lift: Lift motor
    speakers: Loudspeakers
  items:
    torch:
      name: Torch
      about: It shows you the way. It also shows you.
    radio:
      name: Site radio
      about: Dev is on the other end, at the firing point across the road.
    pistol:
      name: Mr Brandt’s pistol
      about: It will hold him up for a few seconds, or put out a lamp. The whole block will hear it.
    round:
      name: Rounds
      about: There will be no more than you find.
    lodge-key:
      name: Lodge key
      about: Its label says RETURN TO MR GARROW.
    plant-key:
      name: Plant room key
      about: For the stairs down, at the east end. It is warm.
    fuse-5:
      name: '5 amp fuse'
      about: Thin as a hair.
    fuse-15:
      name: '15 amp fuse'
      about: Its china is cracked, but the wire is whole.
    fuse-30:
      name: '30 amp fuse'
      about: As heavy as an egg.
    letter:
      name: Your mother’s letter
      about: It was never opened. He never knew.
    register:
      name: The fire register
      about: Two hundred and eleven ticks, and a pencil on a string.
  puzzles:
    fuse-box:
      title: The main fuse box
      hint: The lift draws the most, and the loudspeakers the least. The pump is under water.
    padlock:
      title: Kerr’s padlock
      hint: 'Scratched on the back: THE MINUTE HE WENT BACK IN. ASK 91 AND 93.'
  notes:
    job-sheet:
      title: Certificate of clearance
      text: |-
        HALCYON HOUSE. Eleven storeys. To be felled at 06:00.
        A thermal pass at 02:10 found one warm body on the ninth floor. The surveyor is to walk the floor and certify that nobody remains.
        The last certificate was never returned. Nor was Mr Kerr, who took it in.
        Surveyor: E. Marsh.
    cutting:
      title: The Evening Post, 6 November 1987
      text: |-
        CARETAKER DIES IN BONFIRE NIGHT BLAZE
        All but one of the people in Halcyon House walked out alive last night, roused door by door by their caretaker, Alban Garrow, 58.
        Mr Garrow called the roll in the street. Getting no answer to one name, he went back in. His body has not been found.
        The fire began in a ninth-floor bedroom. The rest of the column has been torn off.
    minutes:
      title: Tenants’ meeting, March 1991
      text: |-
        1. The knocking. The council says that it is the pipes. Mrs Adeyemi says that pipes do not wait for an answer.
        2. The tenth floor. Mr Brandt has paced it again, and it is four yards longer than at Christmas.
        3. The lodge will stay locked, as somebody keeps making up the log. The key is in the club kitchen.
        4. Nobody is to open their door to him. He means well.
    crew:
      title: Left by the drilling crew
      text: |-
        Charges set, ground to eighth. We are not doing nine.
        If you have to go up: he is nearly blind, but he hears everything. Walk. Open doors gently and shut them behind you. If he stops and cocks his head, he has heard something, so keep still and put your light out.
        If he screams, run.
    log:
      title: The caretaker’s log
      text: |-
        5 Nov 1987. Fire. Called the roll. 211 of 212. No answer from Nellie Pask, flat 96, aged seven. Going back up.
        6 Nov. Tried every room. She will be hiding. They do, when they are frightened.
        9 May 1994. Ran out of rooms. Have made some more.
        Then the same line, thousands of times, the writing longer and thinner on each page: 211. 211. 211.
        Tonight’s date. The ink is wet. ’Someone at the front door.’
    loads:
      title: Mr Garrow, to whoever comes after
      text: |-
        The lift motor pulls 26 amps, the landings 11 and the loudspeakers 3. Give each the smallest fuse that will carry it.
        Leave the sump pump EMPTY. It is shorted, and goes off like a gun.
        The lift will not run unless the landings and the speakers are on too. That is so that I can tell people to get out.
        Spares: workshop, pump room, store cages.
    label:
      title: A photograph, in a box marked 96
      text: |-
        A girl in a yellow raincoat sits on the shoulders of a small, neat man in a brown work coat. She is wearing his keys as a crown.
        On the back: ’Nellie and Mr G. He always finds her. She always makes him count to the end.’
        She has a scar through her left eyebrow. Plenty of people do.
    kerr-first:
      title: Kerr’s field book
      text: |-
        Day 2. The corridor measures 30 m going and 34 m coming back.
        He does the same round, and knocks at every door. The flats on the south side are broken through, 91 to 93. Use them, not the corridor.
        It all starts in 96. I have padlocked it, for what that is worth. The number is the minute he went back in, on the 24-hour clock. Brandt in 93 noted when the alarm went. Mrs Adeyemi in 91 knew how long he called.
    kerr-last:
      title: Kerr’s last page
      text: |-
        He caught me on Tuesday. He was so gentle. He carried me up and down the stairs for two days, looking for the way out, and there is no way out, because he will not have one until she is found.
        He does not know how hard he holds.
        I told him I was Nellie. He felt my face and wept, and put me down. It has to be her.
    adeyemi:
      title: Mrs Adeyemi, to her sister
      text: |-
        You ask why I stay. I stood next to him in the street, Bisi. He called that child for seventeen minutes from the first bell, by my watch, until he had no voice. Then he gave me his cap to hold.
        Somebody ought to be in when he knocks.
        I still have the cap.
    brandt:
      title: Sgt Brandt’s record
      text: |-
        5.11.87. Alarm bell 21:40 exactly. Building clear in nine minutes. Garrow deserves a medal.
        2.2.93. Met him on the landing. Eight feet tall, at a guess. It is the reaching that does it: on top of wardrobes, behind tanks.
        3.2.93. Shot him. He stood for a count of five, and asked if I had seen her. I am ashamed. The pistol is by the bed, with what is left.
    drawing:
      title: Best hiding places, by Nellie
      text: |-
        1. behind the sheets (he knows this one)
        2. the stairs behind my bookcase
        3. under the seat at the bus stop. NOT ALOUD because of the road
        RULE: you have to say HERE when he gives up or its not fair
    letter:
      title: To Mr Garrow, care of the lodge
      text: |-
        Dear Alban. They tell me that there is no one to send this to, but I cannot not send it.
        She was across the road. She had crept out to see the bonfire, and left her night-light by the curtain. She heard you calling, and she thought that she was in trouble, so she kept quiet. She watched you go back in.
        I have married again and we are Marsh now. She is Eleanor. She does not remember any of it, and God forgive me, I have let her forget.
        She is safe, Alban. You can stop.
    register:
      title: The fire register
      text: |-
        Every tenant, flat by flat, each with a small, neat tick.
        Flat 96. Pask, Mrs J., tick. Pask, Eleanor. The paper beside the name is worn through, where a pencil has rested every night and not been allowed to move.
        Printed at the foot: THE ROLL IS TO BE CALLED IN THE OPEN AIR, AT THE ASSEMBLY POINT. IF THE STREET CANNOT BE REACHED, USE THE ROOF.
    riser:
      title: 'Wet riser: instructions'
      text: |-
        The gate to the roof releases when all four lamps show pressure.
        Each valve turns over the lamps beside it, on for off. The two outer valves work two lamps each, and the inner ones three.
        Underneath, in pen: ’Reported seized, March 1986, and every month since. Had this worked there would have been no fire to speak of. It was nobody’s fault but the council’s. A.G.’
  signs:
    halcyon: HALCYON HOUSE
    nobody-leaves: NOBODY LEAVES TILL ALL ARE COUNTED
    social-club: SOCIAL CLUB
    caretaker: CARETAKER
    plant: PLANT ROOMS
    switch-room: SWITCH ROOM AT FAR END
    pask: '96 PASK'
    nine: '9'
    kerr-arrow: KERR. IN HERE. QUIETLY
    not-her: I AM NOT HER. I AM NOT HER
    coming: COMING READY OR NOT
    cold: COLDER
    ten: '10'
    more-rooms: MORE ROOMS
    warmer: WARMER
    looked: LOOKED HERE
    hot: BOILING
    roof: ROOF
    riser: WET RISER
  lines:
    freed: Don’t struggle. I’ve got to get you OUT.
    arrive-1: Marsh, it’s Dev. Three hours till we drop it, and I can’t press the button with a warm spot on nine.
    arrive-2: It’ll be a fox. Go up, shoo it out, sign the form.
    arrive-3: And if it isn’t a fox?
    arrive-4: Then be polite.
    lobby-1: It smells of floor polish. Years empty, and somebody’s been polishing.
    lobby-2: You’ve been in there before?
    lobby-3: I don’t think so.
    lift-dead-1: The lift’s dead and we’ve cut the stairs. You’ll have to put the power on, in the basement.
    lift-dead-2: Keys are in the caretaker’s lodge. The lads said the lodge key lives in the social club, west end.
    jammed: Swollen shut. It needs a boot.
    answered-1: Dev, was that you? Three knocks.
    answered-2: I’m across the road with a flask. It’s the pipes.
    party-1: You said the power was off.
    party-2: It is off. I’m looking at the cable. It’s in a skip.
    phone-1: Lodge. Garrow speaking. Which flat are you, please?
    phone-2: I’m not from a flat.
    phone-3: Oh, I think you are.
    moved: Something just moved in the lobby. Something big.
    no-way-out-1: Dev. The front door’s gone. It’s a wall.
    no-way-out-2: I’m looking right at it. It’s wide open. I can see the whole lobby.
    no-way-out-3: I’m standing in the lobby.
    no-way-out-4: No, Marsh. You’re not.
    basement: You’re breaking up. Three fuses, the lads said. They pulled them on purpose, they wouldn’t say why.
    glimpse: There’s a man down here. Dev, he had to fold himself to get through the door.
    pump: Anybody in there? It’s only Mr Garrow. Nobody’s cross.
    power-1: This is Mr Garrow. There is a fire in the building. Please stay where you are.
    power-2: I am coming to find you.
    power-3: Marsh, the warm spot’s not on nine any more. It’s on the basement stairs. Light off, keep low, go round by the cages.
    calls: Adeyemi, two. Brandt, one. Costello, five. Out you come, now.
    hold-lift: Not the lift. Never the lift, in a fire.
    ride-1: I looked up the fire. There was a kid missing, Pask. They never... hang on, there’s another page.
    ride-2: He was calling their names, Dev. I knew what came after Costello.
    roof-of-lift: Is there somebody in there? I can hear your heart.
    ninth-1: Marsh! The lift just came down the shaft. Tell me you weren’t in it.
    ninth-2: I’m on nine. Someone’s written Kerr’s name on the wall.
    round: Nellie? I’ve counted to the end. You can come out now.
    kerr: I’ve found Kerr. Every rib’s broken. Someone’s folded his hands, and combed his hair.
    tape-1: It is ten past three, and he is at the Costellos’. Listen. He always says please.
    tape-2: Seventeen minutes he called for her, that night. I think he is still in the eighteenth.
    flat-1: The light switch is behind the coats. The second door sticks.
    flat-2: How do I know that the second door sticks?
    night-light: It had a rabbit on it. I put it on the sill, so that Mum would think I was in bed.
    street-1: Adeyemi? Here, both of us. Brandt? Present. Costello? All five, Mr Garrow.
    street-2: Pask, Mrs? Here, I was at work, where’s Nellie? Has anybody got Nellie?
    street-3: Pask, Eleanor. ... Nellie? Nellie Pask?
    shelter-1: I could see everybody’s feet. I had my hands over my mouth.
    shelter-2: Nobody’s cross, Nellie! Just say here!
    silent-1: One word. I only had to say one word.
    silent-2: Hold my cap, Mrs Adeyemi. I know where she hides.
    letter-1: 'Marsh? You’ve been gone an hour. That other page: the kid turned up. Eleanor. She’d be about your...'
    letter-2: I know. He’s got a register somewhere, Dev. I have to be marked in it.
    maze-1: The drawings show six flats on ten. The drone’s counting forty windows. Forty-one.
    maze-2: That’s my music box.
    lid-1: Not in that one. Never mind. I’ll make another.
    lid-2: Who keeps shutting them? She can’t sleep without it.
    lid-3: Lights out, then. Everybody hush. I’ll hear her breathing.
    nest: He’s kept every toy he found. He’s dusted them.
    found-1: Mr Garrow, it’s me. It’s Nellie.
    found-2: Nellie is SEVEN. Give me back my book.
    tanks: Twenty minutes, Marsh, and it’s on a timer, I can’t hold it. There’s a cradle on the roof. Get in it.
    pressure-1: '... Water. That’s the sprinklers. Somebody’s got the sprinklers on.'
    pressure-2: It’s going out. Oh, it’s going out.
    roof-1: I can see you! The cradle’s on the south side. Four minutes. Just get in.
    roof-2: If I go, he’ll still be looking. Under the rubble. For ever.
    roof-3: Marsh, he’s on the stairs behind you.
    leaving-1: Miss? Before you go. You haven’t seen a little girl?
    leaving-2: No. I’m sorry. I haven’t.
    roll-1: We’re at the assembly point, Mr Garrow. Call the roll.
    roll-2: '... Adeyemi. Brandt. Costello. All out. All out.'
    roll-3: Pask, Eleanor.
    again: No. No, she never does. I’ll go back in, in a minute.
    here-1: Here. I’m here, Mr Garrow. I was at the bus stop. I’m so sorry.
    here-2: There’s that eyebrow. Look how tall you’ve got.
    here-3: Nobody’s cross, Nellie. That was a very good place.
    count-1: Two hundred and twelve.
    count-2: I think I’ll sit down.
  endings:
    answered:
      title: All present
      text: |-
        You tick your own name, and take the cradle down. At six o’clock Halcyon House kneels into its own dust, as quietly as Dev has ever seen one go.
        The drone’s last pass shows nothing warm at all.
        You sign the certificate with both of your names. In the spring a parcel comes from Mrs Adeyemi’s niece. It is a brown cap.
    left:
      title: Two hundred and eleven
      text: |-
        At six o’clock Halcyon House comes down. You certify that nobody remained.
        You live in a bungalow now, with four rooms. In November you count five.
        That night there are three knocks, quite gentle, at a door that you have never seen before. He always says please.
