# The other Guides. `hello` is for the first meeting, and `duty` answers "What do you do here?"
guide:
  traffic-warden:
    name: Maureen Platt
    post: Traffic Warden
    hello: You cannot stop there. Well, you have, so I suppose that you can. That has ruined my morning.
    again: Back within the hour? That is no return.
    duty: Nothing has moved since nine. Every vehicle in town is now illegal. It is too much, like a whole cake.

  postmaster:
    name: Anselm Birch
    post: Postmaster
    hello: Anything for you? No. I only ask because there is a parcel for “The Surveyors”, and it is twelve hats.
    again: Still nothing. But there is something for the person you might have been.
    duty: I mark things “Gone away”. I have worn out the stamp, and I am doing it from memory.

  planner:
    name: Dagny Roos
    post: Town Planner
    hello: This street is in the wrong place. I thought you should know, as you are standing in it.
    again: I see that you came the way people do come, and not the way they are meant to.
    duty: With everyone gone, the town works exactly as designed. I am trying not to be pleased.

  librarian:
    name: Felix Oduya
    post: Librarian
    hello: Shh. No, sorry. Habit. Make all the noise you like. Please.
    again: Overdue, but I shall waive it.
    duty: I looked it up under Disappearances. The book was out.

  bank-clerk:
    name: Prudence Vane
    post: Bank Liaison
    hello: I am afraid that this position is closed. I am only standing at it.
    again: Your call is no more important to us than it was.
    duty: No time has passed, so there has been no interest. I have found the same at parties.

  tourist-officer:
    name: Lucio Ferrante
    post: Tourist Information
    hello: Welcome! You are this season's visitor.
    again: A repeat visit! That doubles our figures.
    duty: I give out leaflets with an arrow that says “You are here”. I have had to withdraw them.

  clock-winder:
    name: Hester Coyle
    post: Clock Inspector
    hello: Twenty past two. Before you ask.
    again: Twenty past two. But it was a good guess.
    duty: I check the town clocks against the sun. They have never been so accurate.

  crier:
    name: Barnaby Holt
    post: Public Announcements
    hello: OYEZ. I am sorry. I have no indoor voice, and there is no indoors that will have me.
    again: THERE IS NO FURTHER NEWS.
    duty: I replace the radio. At the top of the hour I do the pips, but we have not had the top of an hour.

  drains:
    name: Yolanda Skerritt
    post: Inspector of Drains
    hello: Do not shake hands. It is not personal, it is professional.
    again: You get used to me. Then you miss it.
    duty: I was asked whether a billion people could have gone down there. I said, not all at once.

  night-porter:
    name: Emil Novak
    post: Night Porter
    hello: I am not on yet.
    again: Still not on. I am beginning to feel very rested.
    duty: I start when it gets dark. I have brought sandwiches.

  parish-clerk:
    name: Audrey Finch
    post: Parish Clerk
    hello: You are not on the agenda. I can take you under Any Other Business.
    again: Matters arising, is it?
    duty: I take the minutes. There have not been any, so I am well ahead.

  bell-ringer:
    name: Osric Dunne
    post: Alarm Bells
    hello: If anything happens, I am to ring the bell. Are you anything?
    again: No, I have decided that you are not.
    duty: A billion people vanished, and I thought, no, wait, it will get worse than that.

  cat-feeder:
    name: Winnie Achebe
    post: Cat Liaison
    hello: Have you seen a tabby? No, nor a ginger? Good. That means they are all where they should not be.
    again: They were asking after you. They did not say so.
    duty: I feed the cats of the missing. The cats have not noticed any difference.

  doorknocker:
    name: Silas Webb
    post: House-to-House Enquiries
    hello: Good afternoon. Are you in?
    again: Ah, you are out again, I see.
    duty: I knock at every door and ask if anybody is missing. Nobody has said yes, which is encouraging.

  marrow-judge:
    name: Beatrix Lumley
    post: Produce Inspector
    hello: Firm, good colour, a little travelled. Second prize.
    again: You have not kept as well as I hoped.
    duty: The show was to be on Saturday. With this much sun, the marrows will be attending it themselves.

  washing:
    name: Tomasz Pegg
    post: Laundry Observer
    hello: That washing has been out since Tuesday.
    again: Still Tuesday. Still out. Bone dry.
    duty: I am watching to see whether anyone takes it in. If they do, I have cracked the case.

  pump-keeper:
    name: Gwen Harbottle
    post: Water Supply
    hello: It is safe to drink. I have been drinking it all day to make sure, so I cannot stop long.
    again: Excuse me if I shift about.
    duty: I test the pump. It goes up, and it goes down. I am writing it up as two papers.

  gossip:
    name: Cyril Mott
    post: Intelligence
    hello: Well, I am not one to talk. But you are the surveyor, and I hear that you were seen going round a barn twice.
    again: I have heard all about it. Go on, though.
    duty: I collect rumours. With nobody here, I have to start them, run round the back, and be surprised.

  schoolteacher:
    name: Miss Adeyemi
    post: Education Officer
    hello: Stand up straight. What have you got in your pocket? Is there enough for everybody?
    again: I see that we have decided to join us.
    duty: I call the register. It is the first time that I have got to the end without a noise.

  publican:
    name: Dermot Keane
    post: Licensing
    hello: We are not open. We open at five. I have been saying that for what feels like a fortnight.
    again: Not long now.
    duty: I am keeping the beer under observation. Some of it has vanished too.

  notice-board:
    name: Philippa Strand
    post: Notices
    hello: Have you read the notice? It is about you. It says to read the notices.
    again: There is a new notice. It withdraws the old one, with regret.
    duty: I have one drawing pin, so the expedition can have one policy at a time.

  gnome-census:
    name: Rupert Okafor
    post: Garden Ornaments
    hello: Forty-one gnomes, and all present. Whatever it was, it could tell the difference.
    again: Forty-one. One of them has turned round, but I have not put that.
    duty: Somebody had to establish what had not vanished. I was given G.

  thatcher:
    name: Ingrid Moss
    post: Roofs
    hello: Do not mind me looking over your head. It is where my work is.
    again: Your hair is sound, but I would not leave it another winter.
    duty: I check whether they went out through the top. So far, no holes. It is a negative result, with a nice view.

  bus-stop:
    name: Leonard Pike
    post: Public Transport
    hello: There should be one along in a minute.
    again: It is the minute that is the trouble.
    duty: I am timing the two twenty-five. It is not late yet. That is the horror of it.

  key-holder:
    name: Marisol Vega
    post: Keyholder
    hello: I have the keys to every house here. And every door is standing open. You may imagine how I feel.
    again: I heard you coming. You will not have heard anything but me.
    duty: I jingle, mainly.

  bee-teller:
    name: Jethro Vale
    post: Apiary Liaison
    hello: Speak low. I have not told the bees.
    again: They suspect.
    duty: By custom, somebody has to tell the bees when a person goes. I have got as far as Aaronson.

  fete:
    name: Daphne Quirk
    post: Morale
    hello: Guess the weight of the cake! There is no cake. But it brings people together.
    again: Warmer! No, I cannot keep it up.
    duty: Morale is measured by asking me. It has been dipping.

  milk:
    name: Kwame Boateng
    post: Doorstep Deliveries
    hello: Two pints? No. Sorry. You have the look of a two pints.
    again: None today, thank you. I like to say it for them.
    duty: I read the notes in the bottles, for clues. One says “Back soon”, and we are all clinging to that.

  historian:
    name: Eudora Blythe
    post: Local History
    hello: Nothing has happened here since 1640, and now this. I had almost finished the book.
    again: You will be a footnote. I am sorry, it is the feet that one remembers.
    duty: I have been through the records for a precedent. There was a goose that went missing, but it turned out to be Christmas.

  curtain:
    name: Norris Tweed
    post: Neighbourhood Watch
    hello: I saw you coming. I saw you go wrong at the corner, too.
    again: That is the second time today. I have a little book.
    duty: I was watching the whole neighbourhood when it went. I had looked down to write that it was quiet.

  kettle:
    name: Shirin Daneshvar
    post: Domestic Appliances
    hello: Did you leave anything on? Think. Everybody else did.
    again: You did, didn't you. I can see it in your face.
    duty: I go round turning off irons. I have saved the village nine times, and there is nobody to be smug at.

  sexton:
    name: Amos Gault
    post: Churchyard Audit
    hello: All mine are still here.
    again: Still all here. They are a steady lot.
    duty: It was thought worth checking. I did not dig. I just asked, and took silence for yes.

  piano:
    name: Cosima Bell
    post: Acoustics
    hello: Hum something. No. Thank you. That was a control.
    again: B flat. Your left boot.
    duty: The whole island is humming, very low. I have written to it.

  twinning:
    name: Henri Aubert
    post: Twinning Committee
    hello: I bring greetings from our twin village. I assume.
    again: They still have not written. It is like having a real twin.
    duty: I am here to strengthen ties. I have done my own so often that I cannot swallow.

  allotment:
    name: Bridie Cullen
    post: Allotments
    hello: Mind my beans. They have had nothing but noon for ages, and they are getting ideas.
    again: They have got over the shed.
    duty: I was sent to take soil samples. One thing led to another, and now I have a leek.

  duck-warden:
    name: Percy Nandakumar
    post: Ducks
    hello: You have not brought bread? Then walk slowly, and do not meet their eyes.
    again: They remember you.
    duty: Ducks are very sensitive to cosmic events. Or else they are not. It is hard to tell from the face.

  tide-clerk:
    name: Morwenna Trask
    post: Tide Tables
    hello: The tide is in. Or out. It is wherever it was.
    again: No change. I have ruled the columns for it, though.
    duty: I predict the tides. I have been right four hundred times running, and it has taken all the joy out of it.

  customs:
    name: Alaric Stubbs
    post: Customs
    hello: Anything to declare? Anything at all? It need not be goods. It could be a feeling.
    again: Nothing to declare again. You are very closed off, you know.
    duty: A billion people left without passing through me. There will be questions.

  lifeguard:
    name: Sunny Kealoha
    post: Lifeguard
    hello: Please swim between the flags. They are the advance party's flags, so it is mostly grass.
    again: Not drowning? Just waving. Right.
    duty: I watch the sea in case anybody comes out of it. I have a towel ready. Just the one.

  wave-counter:
    name: Ivo Brandt
    post: Oceanography
    hello: Eleven thousand and six. Do not say a number. Eleven thousand and seven.
    again: You made me lose one.
    duty: They say that every seventh wave is bigger. I am finding that it depends where you start.

  bottle-post:
    name: Nell Farthing
    post: Overseas Mail
    hello: Is it urgent? Then I shall use a smaller bottle.
    again: One has come back. It was mine, but it was nice to get something.
    duty: With the radio gone, I am the link with the outside world. It is about forty metres out, and bobbing.

  gull-officer:
    name: Fergus Laird
    post: Seabirds
    hello: Do not take out any food. Do not think about food. They can tell.
    again: That one has your scent now.
    duty: We hoped that the gulls had seen something. They have, and they want chips for it.

  horizon:
    name: Zofia Lisk
    post: Horizon Watch
    hello: Could you move? You are in front of some of it.
    again: Still level.
    duty: If anything comes over it, I report. If anything goes under it, that is Oceanography.

  shell-listener:
    name: Abel Tremayne
    post: Auxiliary Wireless
    hello: I have been issued with a shell.
    again: I thought that I had Portugal, but it was my sleeve.
    duty: It is the only receiver on the island that still gets anything. It is always the same programme.

  coast-measurer:
    name: Lavinia Shore
    post: Coastline Measurement
    hello: The closer I look, the longer it gets. I started with a ruler, and I am now on a pin.
    again: I have done that rock.
    duty: I was asked for the length of the coast, by Friday. At present it is infinite, but I have not done the north.

  pebble-sorter:
    name: Gideon Frost
    post: Beach Inventory
    hello: Put that back. It has been done.
    again: You have one in your boot. I shall want it.
    duty: Somebody has been here before me. They are all in order of size.

  harbour-pilot:
    name: Captain Oyelaran
    post: Pilot
    hello: 'Starboard a little. Steady. Dead slow. There: you have arrived at me.'
    again: You are riding low. Have you been taking on biscuits?
    duty: I bring in the relief ship. I have it all worked out, apart from the ship.

  foghorn:
    name: Thora Magnusson
    post: Fog Signals
    hello: Lovely and clear, is it not? I hate it.
    again: I thought I saw some, but it was my glasses.
    duty: In the event of fog, I go “Ooom”. I have a diploma.

  crab-liaison:
    name: Monty Pascoe
    post: Shore Life
    hello: Come at me sideways, would you? I have got used to it.
    again: That is much better. Very natural.
    duty: I mark crabs and let them go. One keeps coming back. I think that it is marking me.

  deckchair:
    name: Queenie Marlowe
    post: Deckchairs
    hello: That will be fifty pence. No, you are right, you are standing. I was anticipating.
    again: Still upright? You will crack.
    duty: It went through every chair on the island, but it left the deckchairs. I do not think that it could work them out.

  salt:
    name: Idris Penhale
    post: Salinity
    hello: Yes. Still salty.
    again: I was just about to check again.
    duty: I taste the sea hourly. It was felt that one thing ought to be certain.

  erosion:
    name: Carys Bevan
    post: Erosion
    hello: I would not stand there in nine hundred years.
    again: You like living dangerously.
    duty: I am retreating at two centimetres a year. It is the only plan that the expedition has.

  wreck-receiver:
    name: Horatio Sprague
    post: Receiver of Wreck
    hello: Were you washed up? You look it. If so, you belong to the Crown.
    again: Unclaimed, I see.
    duty: So far I have received one flip-flop. I have given the owner a year and a day, but we cannot get the day started.

  sandcastle:
    name: Pip Castellanos
    post: Coastal Defences
    hello: Careful! That is the east wing.
    again: We have added a moat. The Colonel is delighted.
    duty: I was given a bucket and told to use my initiative. It has a little flag in it now.

  seaweed:
    name: Una Gallacher
    post: Forecasting
    hello: My seaweed says fine. So does my knee. They are seldom on terms.
    again: 'Outlook: this.'
    duty: Bright, with cloudy spells, until further notice. I used to need a satellite for that.

  semaphore:
    name: Jasper Ng
    post: Semaphore
    hello: Sorry, did I catch you? That was only an R.
    again: I cannot talk, my arms are tired.
    duty: I am in constant touch with someone on the next headland. I have begun to fear that it is a tree.

  angler:
    name: Walt Duggan
    post: Fisheries
    hello: You should have been here a minute ago. It was this big. The minute, I mean.
    again: Not a bite. I am thinking of trying a hook.
    duty: I am finding out whether a billion fish have gone too. From here it looks like more.

  lighthouse-relief:
    name: Orla Devereux
    post: Lights
    hello: I am here to light the lamp at dusk. I have been holding this match for some time.
    again: It is my last one, so I do not like to put it down.
    duty: I warn ships off the rocks. By day I can only look disapproving.

  sea-level:
    name: Benedict Achterberg
    post: Sea Level
    hello: You are slightly above me. Everybody is. It is the job.
    again: Nought. And yourself?
    duty: Every height on your map is measured from where I say. I try not to let it go to my head, which is at one point seven.

  whale:
    name: Tamsin Rook
    post: Whale Watch
    hello: There! No. There! No. Hello.
    again: You have just missed not seeing one.
    duty: They sing across whole oceans, so we hoped that they might take a message. It is a question of getting their attention.

  quarantine:
    name: Dr Emeka Sloane
    post: Port Health
    hello: Have you been anywhere in the last fourteen days? Then you are the only one who has had any.
    again: Stay there. No, you may breathe, but do it inland.
    duty: I keep the island apart from the rest of the world. It has been going eerily well.

  flag-holder:
    name: Ranulph Teague
    post: Flag Party
    hello: I claim this hill. I do it whenever anyone comes. It seems a waste otherwise.
    again: Still ours.
    duty: They sent the flag but not the pole. I am the pole.

  wind-gauge:
    name: Annika Storm
    post: Wind
    hello: Excuse the finger. It is an instrument.
    again: South-westerly. It is getting rather pruned.
    duty: I lick it, and hold it up. They are sending a second finger for calibration.

  cloud-namer:
    name: Clement Howard
    post: Clouds
    hello: That one is a rabbit. Officially.
    again: It has become a sort of boot. I shall have to issue a correction.
    duty: I looked for the missing in the clouds, as instructed. I have found my aunt twice.

  astronomer:
    name: Dr Vesna Kral
    post: Astronomy
    hello: I have the finest telescope in the hemisphere, and one star.
    again: It is still there. I have named it.
    duty: I was promised dark skies. I have been making do by shutting my eyes, and I have discovered several things.

  beacon:
    name: Hamish Orr
    post: Beacon
    hello: If you see another beacon lit, tell me, and I shall light this one. They have the same orders.
    again: Nothing yet. It is a very stable system.
    duty: It will carry news across the island in a minute. The news will be that something is on fire.

  echo:
    name: Lotte Zimmer
    post: Echoes
    hello: Hello! Wait for it. No. Even that has been switched off.
    again: Hello! I do the second one myself now. Hello.
    duty: I shouted “Is anybody there?” on the first day. I got back “Please hold.”

  altitude:
    name: Sherwin Dass
    post: Altitude
    hello: You will feel light-headed up here. I do, and it has been put in my appraisal.
    again: Back for more air? There is less.
    duty: I confirm the height of this hill. It is on the map already, but the map has only its own word for it.

  hermit:
    name: Brother Aldous
    post: Solitude
    hello: Oh, marvellous. Forty years I wanted the world to go away, and now I feel responsible.
    again: You again. It is like a railway station up here.
    duty: People climb up to ask me the meaning of life. I send them on to Statistics.

  cairn:
    name: Moira Strachan
    post: Cairns
    hello: Did you bring a stone? Nobody brings a stone.
    again: Still no stone.
    duty: Every one that I add makes your map wrong. It is a small power, but it is mine.

  kite:
    name: Teodor Balan
    post: Upper Atmosphere
    hello: Hold this string. No, give it back, you are not cleared for it.
    again: It is either very high, or I have let go.
    duty: We lost the satellites, so I am the space programme.

  heliograph:
    name: Safiya Rahmani
    post: Heliograph
    hello: Sorry, was that your eye? You have just been told that we are low on biscuits.
    again: Dot. That is all, I am only being friendly.
    duty: I flash messages with a mirror. With the sun stuck, I can only reach one sheep.

  vertigo:
    name: Neville Crabtree
    post: High-Level Liaison
    hello: I misunderstood the job title. Please do not describe the view.
    again: Is it still all down there?
    duty: I keep hold of this bit of grass. Between us we are managing.

  lightning:
    name: Electra Boyd
    post: Lightning
    hello: Stand a bit lower than me, if you would. It is a matter of seniority.
    again: Not twice in the same place, surely.
    duty: I am the tallest thing for a mile. They were very keen that I should have the post.

  watershed:
    name: Dilys Parry
    post: Watershed
    hello: Spill anything on this side, and it is my business. On that side, I never saw you.
    again: You have crossed me again.
    duty: I decide which way the rain goes. Mostly I let it think that it was its own idea.

  panorama:
    name: Augustin Leclerc
    post: Panoramas
    hello: Do not move. You are in it now. You are a smudge, bottom left.
    again: I have had to do you again. You look like a family.
    duty: The light has not changed since I began. Every painter prays for that. I have run out of excuses.

  ski-patrol:
    name: Britt Halvorsen
    post: Avalanche Control
    hello: Keep your voice down. There is no snow, but I should hate to lose the habit.
    again: Softly, softly.
    duty: I was posted here through a typing error. Somewhere in the Alps there is a very puzzled expert on lettuces.

  contour:
    name: Wilfred Amory
    post: Contours
    hello: You came straight up, across all my lovely lines.
    again: Try going along one. It is so restful, and you end up where you were.
    duty: I walk round the hill at one height, to make sure that it joins up. One day it will not, and then they will be sorry.

  lookout:
    name: Kit Sandoval
    post: Lookout
    hello: Somebody coming! Oh, it is you. I have been shouting that for twenty minutes.
    again: I watched you the whole way. That was a brave thing to do with a bog.
    duty: I can see everything from here, and I am not allowed to tell you where you are. It is agony.

  boiling-point:
    name: Mrs Chatterjee
    post: Boiling Point
    hello: Water boils cooler up here. I have proved it, and the tea is a disgrace.
    again: I would offer you a cup, but I like you.
    duty: It is how one finds the height, without instruments. We are at about two sugars.

  raven:
    name: Corin Blackwood
    post: Omens
    hello: Three crows, flying left. That means a visitor. It was more impressive before you got here.
    again: The entrails said that you would be back. It was only a sausage, but it was very definite.
    duty: Science had been given a fair trial, and it was felt to be my turn.

  gravity:
    name: Dr Isaac Mbeki
    post: Gravity
    hello: Mind your foot. Yes. Still working.
    again: Down again. It is remarkably consistent.
    duty: I drop this hammer every so often, in case they fell off. The people, I mean.

  rescue:
    name: Bernard Alpe
    post: Mountain Rescue
    hello: Are you in difficulties? Take your time. Anything. A blister.
    again: You are sure? You look as if you could be, with a little effort.
    duty: I have a stretcher, a flare and a small barrel. I have had to rescue the barrel twice.

  summit-talks:
    name: Ambassador Thwaite
    post: Diplomacy
    hello: I was told that there would be a summit.
    again: The other side has still not come. It is an old trick.
    duty: When they land, I am to express concern. If that fails, I have been authorised to express grave concern.

  yodel:
    name: Heidi Okonkwo
    post: Long-Range Voice
    hello: I shall not, unless it is an emergency. You would thank me, if you knew.
    again: Do not tempt me.
    duty: I have a range of six kilometres. The trouble is that everything I send sounds like good news.

  descent:
    name: Alfie Rudge
    post: Ascents
    hello: I climbed it because it was there. They have not said what to do now that I am.
    again: It is still there. So am I.
    duty: Descents is a separate department, and she vanished.

  sheep-counter:
    name: Dorcas Lamb
    post: Livestock Census
    hello: Thirty-one, thirty-two, thirty. Sorry. Was I asleep?
    again: I was resting my tally.
    duty: I count the sheep. I have never been known to reach forty.

  scarecrow:
    name: Edwin Straw
    post: Crop Protection
    hello: Do not be alarmed. I am a person.
    again: It is the arms that get tired.
    duty: The real one was needed for a committee.

  gate-keeper:
    name: Philomena Hatch
    post: Gates
    hello: Did you shut it? There was one, some way back. Did you, though?
    again: I can always tell. It is a draught I get.
    duty: Leave them as you find them, is the rule. Since Tuesday I have been unable to establish how they were found.

  crop-circles:
    name: Dr Rollo Finn
    post: Crop Circles
    hello: Not one. The only time that they really come, and they keep to the footpaths.
    again: I did make a small one. Just turning round.
    duty: Thirty years I was laughed at. Now it has happened, and I am still being laughed at, but by colleagues.

  grass:
    name: Verity Meadows
    post: Grass
    hello: Shh. I am watching it.
    again: You missed a good bit.
    duty: It was this or paint, and the paint has finished.

  mole:
    name: Digby Thorne
    post: Subsurface Enquiries
    hello: Tread lightly. I have an informant coming up.
    again: He says that he saw nothing. They always say that.
    duty: If they did not go up, they may have gone down. I put it to the moles, and they made a mountain of it.

  cow-compass:
    name: Agneta Lund
    post: Cattle Alignment
    hello: Cows line up north and south, you know. These have all started facing you.
    again: They are doing it again.
    duty: I am the reserve compass. It takes forty acres, and it has to be milked.

  hedge:
    name: Barnabas Quick
    post: Hedges
    hello: I would not say yes, and I would not say no.
    again: It may be nice to see you.
    duty: It could be argued that I look after the hedges. I should not like to be pinned down.

  dowser:
    name: Sybil Rudd
    post: Dowsing
    hello: The twig says that you are mostly water. It is never wrong about that.
    again: You are a bit less than you were. Have a drink.
    duty: I was asked to find the missing. It keeps pointing at a right angle to everything.

  footpath:
    name: Clive Rambler
    post: Rights of Way
    hello: That was not a footpath. It is now, of course. That is how they start. I hope you are proud.
    again: Twice makes it a bridleway.
    duty: I keep the paths open by walking them. There is one that I can only keep ajar.

  haystack:
    name: Noor Siddiqui
    post: Needles
    hello: It is not in that one.
    again: Nor that.
    duty: It was a figure of speech, the Director says now. But it had been minuted.

  picnic:
    name: Araminta Vole
    post: Field Catering
    hello: I have the rug, and I have the wasps. The rest is to follow.
    again: Do sit. Not there, that is where the pie will go.
    duty: I am the forward position of lunch.

  soil:
    name: Gus Ferreira
    post: Soil
    hello: What is that on your boot? Oh, that is lovely. Where did you get that?
    again: May I? Just a scraping.
    duty: People call it dirt. Then they vanish, and who is still here?

  fence:
    name: Judith Stile
    post: Boundaries
    hello: I should tell you that I am sitting on it, in principle.
    again: Good fences make good neighbours. I have had to make do with the fences.
    duty: I settle which field is which. They are very alike, and they have never once thanked me.

  lark:
    name: Ambrose Hay
    post: Skylarks
    hello: Up there. No, there. It has been singing since the morning, and waiting for dusk so that it can stop.
    again: It is getting hoarse.
    duty: I take down what it sings. So far it is all “mine”.

  tractor:
    name: Bronwen Tull
    post: Agricultural Machinery
    hello: If you see a tractor going round in a circle, leave it. It is the only one of us with a plan.
    again: It has been round again.
    duty: I wait for it to run out of diesel. Then I am to ask it what happened.

  bull:
    name: Ferdinand Oakes
    post: Bull Liaison
    hello: You can cross this field in nine seconds? Good. No reason.
    again: He is elsewhere at the moment. That is all we ever know.
    duty: I carry the sign that says “Beware”. It is not much of a life, but I am very quick.

  pollen:
    name: Hazel Catkin
    post: Pollen Count
    hello: Bless me. Sorry. That was the reading.
    again: High.
    duty: They used to have a machine, but it could not convey the misery.

  archaeology:
    name: Dr Petra Shard
    post: Archaeology
    hello: Do not move. You are standing on a low wall. Everybody always is.
    again: You have left a layer.
    duty: I am here early. In a thousand years this will be fascinating, and I want a good spot.

  middle:
    name: Norman Plain
    post: Middle of Nowhere
    hello: This is it. People expect more.
    again: You cannot keep away, can you?
    duty: I mark the exact spot. Since you put it on the map it has been somewhere, and I shall have to move.

  rabbit:
    name: Flora Warren
    post: Rabbits
    hello: Two hundred and twelve. When I started this sentence.
    again: Do not ask.
    duty: We are a billion down, and they seem to feel that it is up to them.

  mushroom-ring:
    name: Tobit Greave
    post: Folklore
    hello: You did not step in a ring of toadstools? Or accept any cake? Then it is only the ordinary sort of missing.
    again: Turn your coat inside out. It does nothing, but it shows willing.
    duty: In the old stories they come back after a hundred years, not a day older. We have the second half working.

  landing-strip:
    name: Wing Commander Ash
    post: Air Traffic
    hello: You are cleared to approach. You are cleared to stop. Welcome to this field.
    again: Go round again, I have a butterfly on finals.
    duty: I have kept the skies perfectly safe all day. It is a record, and nobody will count it.

  ditch:
    name: Meg Sluice
    post: Ditches
    hello: This is the last one. If it comes to it, this is where we make the effort.
    again: Not yet. But I have tidied it.
    duty: It is like a wall, but more modest.

  sundial:
    name: Horace Noon
    post: Sundials
    hello: It has stopped. I have tried shaking it.
    again: I have sent away for a part.
    duty: Mine says “I count only the sunny hours”. It is being insufferable.

  outstanding:
    name: Joy Field
    post: Field Work
    hello: They said that I was outstanding. Then they showed me where.
    again: Still out. Still standing.
    duty: I am waiting for it to be explained to me that it was a joke, so that I can come in.

  butterfly:
    name: Lorenz Abara
    post: Causes
    hello: Do not startle that butterfly. We think that it may have started all this.
    again: It has flapped again. I am so sorry, Brazil.
    duty: I follow small events, in case they lead to large ones. So far they have led to a nettle.

  tree-counter:
    name: Sylvia Holt
    post: Tree Census
    hello: Have you seen a wood anywhere? I cannot, for some reason.
    again: Do not lean on that, it has been done.
    duty: I chalk each one as I count it. Somebody has been ahead of me, with much neater ticks.

  falling-tree:
    name: Dr Berkeley Shaw
    post: Philosophy
    hello: Go away, please. I am trying not to be here when one falls.
    again: You have spoilt it again.
    duty: It does make a sound. But I heard it, so that does not count.

  owl:
    name: Minerva Tate
    post: Owls
    hello: They are all still asleep. It is the longest lie-in in history.
    again: One opened an eye, looked at the sun, and swore.
    duty: I survey night birds. I have put “nil” so often that it has stopped looking like a word.

  fungus:
    name: Caspar Morel
    post: Fungi
    hello: All of these can be eaten. Some of them twice.
    again: You have gone a lovely shade of several colours. Or that may be me.
    duty: They are all joined up under the ground, and talking. It is the only network still running, and it is all about damp.

  lost-ranger:
    name: Ranger Dunmore
    post: Forest Ranger
    hello: Thank heavens. I mean, halt. You look lost. Which way did you come in? Show me exactly.
    again: Just checking that you still know the way out. Go on. Slowly.
    duty: I know these woods like the back of my hand, and I have never really looked at that either.

  moss:
    name: Fern Liddell
    post: Moss
    hello: It grows on the north side. Also on the other sides. Also, now, on me.
    again: I have not moved. It would upset them.
    duty: I am an aid to navigation.

  squirrel:
    name: Tufty Marchbanks
    post: Buried Assets
    hello: Act naturally. We are being watched from about nine metres up.
    again: They have moved the accounts again.
    duty: I audit the squirrels. They have lost four fifths of everything, and it has come up as a forest. I wish that we had their luck.

  fire-watch:
    name: Ember Nakamura
    post: Fire Watch
    hello: Do not rub your legs together like that.
    again: You are smouldering a bit. No, it is midges.
    duty: I have a bucket. I have been asked not to use it, as it is the bucket.

  breadcrumb:
    name: Greta Hansel
    post: Route Marking
    hello: I laid a trail all the way from camp. You did not see it? Did you see any fat birds?
    again: I am trying pebbles, but the birds look so hurt.
    duty: I make sure that we can all find our way back. It has been a learning experience.

  ring-counter:
    name: Alder Quaye
    post: Tree Rings
    hello: This is going to be a very wide one. They will think that we had a marvellous year.
    again: Getting wider.
    duty: I read the past in trees. It is mostly “wet”.

  camouflage:
    name: Lance Corporal Dell
    post: Camouflage
    hello: You can see me? Oh, no. Which part?
    again: I am not here. This is a shrub.
    duty: I was told to blend in until relieved. I think that they have been looking.

  bear:
    name: Ursula Grey
    post: Bears
    hello: There are no bears on this island. That is how good I am.
    again: Still none. You are welcome.
    duty: They tried to cut my post. I said, by all means, let us see what happens.

  charcoal:
    name: Cole Brennan
    post: Stationery
    hello: Want a pencil? Come back in three days. It is under that heap.
    again: It is coming along. It will be a very soft one.
    duty: Stores ran out, so I am making them from first principles. The paper is that birch.

  woodpecker:
    name: Dot Morse
    post: Signals Analysis
    hello: Listen! There! That woodpecker has just sent “EEEEE”.
    again: “EEEEE” again. It must be important.
    duty: I was a codebreaker. One takes what traffic there is.

  shade:
    name: Umberto Sala
    post: Shade
    hello: Come in, come in. It is the nearest thing that we have to evening.
    again: The usual patch?
    duty: People come here to remember what bedtime was like. I do the noise of a distant dishwasher.

  ant:
    name: Myra Formby
    post: Ants
    hello: Look at them. No Director, no forms, and they have moved a whole biscuit.
    again: They have built a second storey. We have agreed the date of a meeting.
    duty: I was sent to study them. I have applied to join.

  twig:
    name: Snap Hollis
    post: Stealth
    hello: I heard you from the edge of the wood. You found every twig. It is almost a gift.
    again: Better. I thought that you were only two horses.
    duty: I creep up on things. I have no orders for after that, so I creep away.

  leaf:
    name: Autumn Reyes
    post: Leaf Fall
    hello: I am a little early.
    again: One came down! No, it was a moth.
    duty: I am seasonal staff. At this rate I shall be the longest-serving that there has ever been.

  clearing:
    name: Dean Glade
    post: Clearing House
    hello: If it is a cheque, there has been a misunderstanding, and I am as sorry as you are.
    again: Three to five working days. If we ever get any.
    duty: I was in banking. They asked who knew about clearings, and I put up my hand.

  nettle:
    name: Urtica Dunn
    post: Undergrowth
    hello: On your map it is dark green. I want you to know that I found that out personally.
    again: Have you a dock leaf? No. No, nobody has.
    duty: I walk into things, and record how slowly I come out.

  deputy:
    name: Gordon Vice
    post: Deputy
    hello: I am the Deputy. It was never settled of what.
    again: I am afraid that I am away at the moment. I am standing in for myself.
    duty: If anything should happen to somebody, I am ready.

  intern:
    name: Poppy Lin
    post: Work Experience
    hello: It is my first day. It has been for ages.
    again: Am I doing it right? I am mostly standing.
    duty: It was meant to be a week at a vet's.

  consultant:
    name: Blake Sterling
    post: Consultant
    hello: Can I borrow your map? Thank you. It seems to me that you need a map. That will be nine hundred.
    again: Let us circle back. I see that you have.
    duty: I am paid by the day. It is the worst contract that I have ever signed.

  spare:
    name: Alan Other
    post: Spare
    hello: I am not needed yet.
    again: No, still fine. Thank you for thinking of me.
    duty: Every expedition takes one. I came in the same crate as the wheel.

  complaints:
    name: Ruth Grievance
    post: Complaints
    hello: If it is about the end of the world, there is a backlog.
    again: Your earlier remarks are being ignored in strict rotation.
    duty: I have had one from the Colonel about the enemy, and one in triangles, which I think is about the Colonel.

  press:
    name: Scoop Delaney
    post: Press Office
    hello: No comment. Sorry, had you asked? Do ask. I have been saving it.
    again: I can neither confirm nor deny that it is nice to see you.
    duty: It is the biggest story in history, and I have kept it out of every paper.

  ethics:
    name: Dr Constance Wright
    post: Ethics
    hello: Before we go on, do you consent to being said hello to?
    again: I have thought about our last talk, and on balance it was permissible.
    duty: I ask whether we should. It has not come up, because we cannot.

  control:
    name: Sam Placebo
    post: Control Group
    hello: Nothing is being done to me. I feel much better for it.
    again: No change, I am glad to say.
    duty: I am what would have happened if there had been no expedition. So far it is neck and neck.

  minutes:
    name: Letitia Scrope
    post: Subcommittee
    hello: You make a quorum! Quick, all those in favour.
    again: Carried. I shall tell you what it was later.
    duty: I was set up to look into why there are so many of us. I have recommended an assistant.

  optimist:
    name: Felicity Bright
    post: Forward Planning
    hello: Look on the bright side. It is the only one that we have now.
    again: Every day is a fresh start. It would be nice to have one.
    duty: I have the whole of Wednesday mapped out. There is a raffle.

  pessimist:
    name: Job Mallory
    post: Contingencies
    hello: I said that this would happen. I said that everything would, so I was bound to be right.
    again: Oh, you survived. That will only make it worse later.
    duty: I have a plan for every disaster but this one. I thought of it, but it seemed so gloomy.

  poet:
    name: Lyle Verse
    post: Poet in Residence
    hello: Do you know a rhyme for “billion”? Not that one. Nor that. Those are the same word.
    again: I have “pillion”. It is now about a motorbike.
    duty: It was a condition of the grant.

  insurance:
    name: Morag Actuary
    post: Loss Adjuster
    hello: It is a big loss, but I think that I can adjust it.
    again: I have got it down to wear and tear.
    duty: If it is an act of God, we do not pay. The chaplain has been no help at all.

  training:
    name: Des Flipchart
    post: Training
    hello: Let us go round and say our names. That was quick. Now get into pairs.
    again: Welcome back. What do we think we learned, out there?
    duty: I run the course on coping with change. It has been cancelled, as there is not any.

  stowaway:
    name: Nobody
    post: Not on the List
    hello: I am not here. I only got on the boat to give my sister her sandwiches.
    again: You have still not seen me.
    duty: I picked up a clipboard, so as not to stand out. I am now head of a section.

  archive:
    name: Mabel Folio
    post: Records
    hello: Name? Thank you. I shall put you under S, for “Somebody came”.
    again: I have you down as having gone. I wish that people would make up their minds.
    duty: I keep a copy of everything. Then I keep a note that I have, and then of course there is the copy of that.

  time-motion:
    name: Tick Hargreaves
    post: Time and Motion
    hello: I am down to motion.
    again: That was eleven steps. It could have been done in none.
    duty: I make things more efficient. You would not believe how little we now get done, with how few movements.

  volunteer:
    name: Will Ready
    post: Volunteer
    hello: Everybody else took a step back.
    again: Yes! Sorry. What was it?
    duty: Whatever it is, apparently.

  uniforms:
    name: Taylor Hemming
    post: Uniforms
    hello: Thirty-eight long, with a slight list to the left. You have been walking round hills.
    again: You have let yourself out a bit.
    duty: They asked for something that would command respect from a higher intelligence. I went with orange.

  liaison:
    name: Bridget Linke
    post: Liaison
    hello: I liaise between the other liaison officers. You are not one? How restful.
    again: I shall pass that on.
    duty: I keep everyone in the picture. It is a picture of some people standing a long way apart.
