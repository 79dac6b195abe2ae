# What is said in the story's scenes. Each line of a speech is a page.
scene:
  arrival:
    hello: You must be the surveyor. We asked for twelve, so do try to spread out. Here is the map. You will notice that it stops. The rest was to follow by satellite, and the satellites have not been returning our calls.

  horn:
    issue: |-
      A survey and a job. That makes you the most productive department we have.
      I have counted you in, and the head count is now fifty. It should be fifty-one. It has been one out all day, and I do not wish to discuss it.
    trade:
      ask: Under “Qualifications”, what shall I put?
      trained:
        reply: Fully trained.
        answer: Oh dear. I shall keep that from the scientists. They are easily discouraged.
      walker:
        reply: I like walks.
        answer: “Likes walks.” That is one more than the Director has.
    orders: |-
      Now, transport. We landed a fleet of trucks, and each was driven until it stopped. Nobody wrote down where.
      This handset sounds the horn of the nearest. Press [horn], listen, and go towards the noise. It is how I found my wife.
    no-roads: |-
      This handset sounds the horn of the nearest truck. There are no trucks, as there are no roads, but you are down for one.
      Now see the Wireless Officer, who has something to report and no way of reporting it.

  induction:
    note: 'Taped to the dashboard: “Induction complete. Well done, INSERT NAME. Now see the Wireless Officer, who has something to report and no way of reporting it. O.M.”'

  wireless:
    hello: Ida Pell, Wireless. You found me from the photograph? Good. We tried giving people directions, but it needed somebody to know where they were. Over.
    silence:
      ask: I have listened to every frequency there is, since nine this morning. Ask me what I have heard. Over.
      broken:
        reply: Is the set broken?
        answer: The set is perfect. A dead radio hisses. The stars hiss. This does not even hiss. It is the sound of somebody having asked for quiet. Over.
      nothing:
        reply: Nothing?
        answer: Better than that. I have heard nothing before, and it hisses. This is the sound of somebody having asked for quiet. Over.
    orders: |-
      Except once, just now, when you cleared those markers. Clear some for me, and I shall listen very hard. Over.
      You do not have to say it back. Over.

  click:
    heard: |-
      There! One click for each marker, on every band at once. Only when the number is right.
      I know that click. It is somebody putting a tick in a box. Over.
    orders: |-
      The Quartermaster must be told, and I am not allowed to leave the silence unattended. You will have to go yourself. By truck, if you can find one. Out.
      I have always wanted to say that.

  opener:
    news: |-
      A click. Well. It is more than we have had from the Director.
      I have a graver matter. We have four thousand tins, and nobody has had lunch. The cook is in one place, and this is in another.
    item: The tin opener. It is the only one. It is a little warm, and it hums, and I am told the good ones do.
    signature:
      ask: Sign here, please.
      own:
        reply: (Sign your name.)
        answer: Thank you. You are now responsible for it, for lunch, and for anything else that follows.
      false-name:
        reply: (Sign “M. Mouse”.)
        answer: Thank you, Mr Mouse. It is not for Stores to ask questions.
    orders: |-
      Take it to Bruno Tack, in Catering. The advance party went the same way, and left flags.
      They left everything, in fact. We have not seen them since. If you pass a flag, look in the biscuit tin.

  cook:
    hello: At last! I am Bruno Tack. I have cooked for two kings and a cardinal. Here I have been reading the labels aloud. Give it to me.
    attempt: |-
      So. The point goes here. One turns. One turns again.
      The tin is not open. The tin is, if anything, more shut. And it now has a small number on it.
    verdict:
      ask: You have carried this thing. What is the matter with it?
      way-round:
        reply: Have you got it the right way round?
        answer: It has no right way round! I have turned it over three times, and seen five sides.
      hums:
        reply: It hums.
        answer: I also hum. It has never stopped me opening a tin.
    orders: |-
      Take it back. Let Science look at it. But first I must sit down, and somebody has moved my chair.
      Everybody's chair has moved. One turns one's back, and it is over there, being furniture at a distance.

  peaches:
    seated: Ah. Now I can despair properly.
    peaches:
      ask: I want you to have something. Peaches, in heavy syrup. My best tin. I have been saving it for the end of the world, but one does not like to start too early.
      take:
        reply: I shall treasure it.
        answer: You will have to. It does not open.
      leave:
        reply: Keep it for when this is over.
        answer: An optimist! I had heard that one was coming. I shall put your name on it.
    orders: One thing more. There are markers all round my kitchen, shimmering like a good stock. It is more than I can bear. Take them away.

  larder:
    review: |-
      Gone? Good. I tasted one, you know. I was desperate.
      It was a little cold, and a little sweet, with a long finish of having gone upstairs and forgotten what for.
    orders: Dr Voss is the Chief Scientist. I do not know where. Ask along the way. Ask somebody who looks as if they have been corrected.

  shadow:
    story: |-
      Dr Voss? Came through here, and told me that I was anecdotal.
      All I said was, I put a stick in the ground when I arrived, and its shadow has not moved. I have had three sleeps.
    day:
      ask: What day would you say it is?
      tuesday:
        reply: Tuesday.
        answer: Yes. That is what everybody says. And the billion went on a Tuesday. I think it may be the same one.
      unsure:
        reply: I had rather lost track.
        answer: It is Tuesday. It is twenty past two. The billion went on a Tuesday, and I think it is the same one.
    orders: Clear my markers, and I shall find you something for your feet. They are upsetting people.

  boots:
    gift: |-
      Here. Boots. They were issued to the second surveyor, who has not come, and they look as though they would like to get out.
      Dr Voss is on your map now. Do not mention the stick.

  scientist:
    hello: Hilary Voss, Chief Scientist. If this is about the sun, we are aware of it, and it is too early to say that it has stopped. It may only be going very slowly, by nought.
    theory:
      ask: And that is a tin opener. I can tell, because it is on the docket. Was there anything else?
      what:
        reply: What are the markers?
        answer: There are three schools of thought. I am all of them, and we are not on speaking terms.
      know:
        reply: You don't know what is going on, do you?
        answer: A scientist never says that. A scientist says that it is an exciting time for the field.
    meter: Take this meter. The needle rises as you near a marker, so I shall not be ringing them on your map. It is more rigorous if you suffer.

  readings:
    result: |-
      Thank you. Now this is exciting for the field. The markers give off a signal, and it goes up at the end.
      Like a question. That is not a finding. I shall deny having raised my voice.
    party:
      ask: The advance party took the same readings. I have been waiting for their paper.
      where:
        reply: Where are they now?
        answer: It is too early to say that they have vanished. They are merely not anywhere.
      worried:
        reply: Shouldn't somebody look for them?
        answer: Yes. I have been hoping to meet somebody who would say that.
    orders: Their last camp is ringed on your map. Afterwards, take that opener to Engineering. It has been making my needle nervous.

  old-camp:
    scene: |-
      Six pegs, six mugs, and a kettle that is still warm. No struggle, and no people.
      Everything has been laid out in rows, in order of size. Under each mug is a small, neat tick.

  ladder:
    story: The engineer? Dunnock. Came by a while ago and said “No.” I had not asked anything, but I have thought about it since, and it was good advice.
    orders:
      I would point, but I have turned round since then. Look, I have drawn the two things that I can see. Could you do that trick with the lines, and tell me where I am? My mother will want to know.
      And there are some markers. There always are.

  mother:
    letter: |-
      Thank you. She is one of the billion, my mother. I still write. I put the letters in one of those flagged tins, as it is nearest.
      The odd thing is that the last one came back with the spelling corrected.

  engineer:
    hello: Dunnock. Engineer. Show me.
    opener:
      ask: Hm. No screws. No seam. No inside.
      mend:
        reply: Can you mend it?
        answer: |-
          Not broken.
          Doing its job. Job's not tins.
      chat:
        reply: Lovely weather we keep having.
        answer: Don't.
    orders: |-
      Power's off. Want it on. Toolkit. Yours.
      Markers first. In my way.

  spanner:
    orders: |-
      Good.
      Solar plant. On your map. Mend the panels. Some go bang. Mend those twice.
      Then climb the tower. Look about. Didn't like it, myself.
      That's the most I've said. Going to lie down.

  tower-top:
    view: |-
      From up here you can see that the shadows of the whole island lie dead still, like a ruled page.
      Far off, something tall and dark is standing in the air. You blink, and it is facing the other way. Below, a telephone begins to ring.

  telephone:
    rings: Oh, thank goodness. The field telephone has been ringing ever since the power came on. I have not been trained to answer it. It is for you.
    hello: Marsh here. Wires still work, it seems. Whoever turned off the radio cannot have thought that anybody still had wires.
    signature: I have had a query from Accounts, Mr Mouse. I have told them that you are a very senior rodent.
    lunch:
      ask: Now. The opener. I trust that it is giving satisfaction?
      truth:
        reply: It does not open tins. Where did you get it?
        answer: From the usual channels. It is a perfectly ordinary line of stock. What a bad connection this is. Crackle.
      fib:
        reply: Lunch was delicious.
        answer: Was it? Was it really? Oh, I am glad. I cannot tell you what a weight that is off my mind. For no reason.
    count: |-
      I have done the head count again, by telephone. Fifty. I went round twice.
      The Safety Officer has seen something, and has filled in the red form. We only brought one red form. Do go and look.
    orders: He has rung off. Before you go, would you clear my markers? They have been listening in.

  lenses:
    gift: |-
      Much better. Have these: I found them in a tin. If you look through them, the markers show from farther off.
      If you look through them the other way, everything has a little number on it. I should not.

  safety:
    hello: Stop! Mind the grass. Right. Colin Frayne, Health and Safety. Have you had the talk on walking? No. Well, you seem to have got away with it.
    thing:
      ask: Now, I do not want to alarm you. Alarm is a trip hazard. But there is a thing.
      what:
        reply: What sort of thing?
        answer: The form offers “spillage”, “loose cable” or “other”. I have had to put “other”. In twenty years I have never had to put “other”.
      you-go:
        reply: Shall we go and look at it together?
        answer: I have assessed that, and it comes out much better if it is you.
    orders: I have ringed the spot on your map. Go and stand in it, and come back, and tell me on a scale of one to five. Bend from the knees.

  pylons:
    hum: The birds have stopped. In your pocket, the tin opener is humming a note that you can feel in your teeth.
    rises: Something comes up over the ground. It is as tall as a house, and it is not resting on anything.
    turns: It turns, slowly, like someone in a strange town who is sure that the station was here a moment ago.
    others: Then, from all over the island, one after another, the rest of them answer.

  assessment:
    rating:
      ask: You are back! With the same number of limbs! I am calling them pylons, so that they sound like somebody else's department. On a scale of one to five?
      low:
        reply: Two. It looked more lost than angry.
        answer: Two. The same as a wet floor. I have lost good people to a wet floor.
      high:
        reply: Eleven.
        answer: There is no eleven. I shall put five twice and a one, and staple them.
    rules: |-
      That sort is a Spike. It sees all round, but it is slow on the uptake. Keep something solid between you, or get down low: [crouch] or [prone].
      If it gets a good long look, you are put back beside the last of us that you spoke to. Unharmed. It is infuriating. There is nothing to put on the form.
    hat: Wear this hat. It will not help, but it shows that we tried. Now, there are some markers underneath one.

  near-miss:
    form: |-
      You went right under it! I had to watch through my fingers, which is itself a hazard.
      Here is an odd thing. They never come for us. We stand here all day, and they could not be less interested. They only turn round for you.
    orders: I have had to inform the military. I am sorry. It is Colonel Strake. There is a sentry first.
    truck: And there is a truck on the way, if you want to put it off. I always do. It is called a control measure.

  sentry:
    password:
      ask: Also, halt. I have been made a sentry. The Colonel came by and pointed at me. What is the password?
      friend:
        reply: Friend.
        answer: Is it? Oh, good. Nobody told me what it was.
      tuesday:
        reply: Tuesday.
        answer: It would be, wouldn't it. Pass.
      opener:
        reply: (Show the tin opener.)
        answer: I surrender. No, sorry. Pass.
    orders: I shall tell you where the Colonel is, but I want my chair first. I am told that everybody has a price, and I was pleased to find mine so reasonable.

  tick:
    underside: |-
      Thank you. Did you look underneath? There is a tick on it. There is one on everybody's.
      As if somebody had gone through the chairs, and put each one a little to one side when they had done it.
    orders: The Colonel is on your map. Approach from the front, and do not say “retired”.

  colonel:
    hello: Strake. Colonel. Military attaché, and at present the army. So you are the one that they keep looking at.
    low: Frayne tells me that you gave the enemy two out of five. That's the spirit.
    high: Frayne tells me that you gave the enemy eleven out of five. Sound. I always double it myself.
    enemy:
      ask: It is an invasion, of course. Textbook. Cut the signals, take prisoners, disorganise the seating.
      war:
        reply: What do we do, Colonel?
        answer: We have one flare pistol and a cook. I propose to lull them.
      looking:
        reply: They don't seem to be attacking.
        answer: That is what is so devilish. Forty years I have waited for an enemy, and I get one that mills about.
    finder: Take this direction finder. Get a bearing, move, get another. Where they cross, there's your marker. We used it to find the mess.

  thorns:
    orders: |-
      Good shooting. Now, a new type has been sighted. I call it a Thorn. Looks one way only, and turns slowly, like a general.
      But what it sees, it has, and quickly. Watch it go round, and move when its back is turned. That is also how I got my promotion.

  dispatches:
    puzzle: |-
      You shall be mentioned in dispatches, as soon as there is some way to dispatch them.
      I watched it through the glasses. It looks at a hill. It looks at a steeple. It looks at the hill again. Then it sort of sags.
      Dash it, I have seen you do that.
    orders: I am having doubts, and that is a medical matter. Go and see Dr Amadi for me. Say that it's for a friend.

  doctor:
    hello: Come in. There is no in, but it relaxes people. Dr Amadi. And how long has the Colonel's friend been having these doubts? Mm. There is a lot of it about.
    symptoms:
      ask: And you? Any dizziness? Any sense of being stared at by enormous floating objects?
      fine:
        reply: I feel fine.
        answer: Mm. That is often how it starts.
      followed:
        reply: They seem to be following me.
        answer: Mm. I would usually give you something for that. But they are, so I shall only write “well spotted”.
    orders: Nobody has examined a marker properly. People will go asking what it is, and never how it feels. Take this jar round with you, and get me a specimen.

  specimen:
    jar: |-
      Mm. Rapid pulse, poor colour, keeps going round in circles. I see it in people at railway stations.
      This is not a weapon. This is anxiety. And it is muttering something. It sounds like figures.
    orders: |-
      I do not do figures. Take it to Priya Raman, in Statistics, and be quick. It is evaporating, and the clock starts when you leave me.
      If it goes, come back. I have kept some in the kidney dish.

  statistician:
    hello: |-
      Is that for me? Priya Raman, Statistics, probably. Hold it still. Let me listen.
      “Nine hundred and ninety-nine million, nine hundred and ninety-nine thousand, nine hundred and ninety-nine. One billion. One billion and. And. And.”
    meaning:
      ask: And then it goes back a bit, and tries again. What would you say that was, give or take?
      question:
        reply: Somebody counting.
        answer: I would put that at ninety-five per cent. Which is the most that I have ever put anything at. I feel a little faint.
      rounding:
        reply: A very long telephone number.
        answer: I cannot rule it out. I cannot rule anything out. It is why I live alone.
    lattice: I need more data. This receiver times a marker's signal at three stations, and you read the two numbers off the curves on your map. It is exact, and I apologise.

  billion:
    result: |-
      Everyone says that a billion people went. I assumed that they were rounding. I have now been through the lists.
      It is a billion. Exactly. And six, later, who were the advance party. Disasters do not come in round numbers. Tea breaks do.
    stopped:
      ask: They went at a steady rate from nine o'clock. At twenty past two it stopped, and so did the sun. Why stop?
      full:
        reply: Perhaps it had enough.
        answer: Then why is it still here, saying “and”? No. It paused at a round number, and something happened while it was not looking.
      interrupted:
        reply: Something interrupted it.
        answer: Yes. It paused at a round number, as one does. And when it looked back, something had changed.
    orders: What sort of being counts every living soul? That is outside my confidence interval. Try the chaplain.

  pointing:
    story: |-
      The chaplain? I shall tell you, if you tell me something. One of those pylons stopped by me for an hour. It pointed at the hill. It pointed at me. It pointed at the hill.
      I said, “I am not from round here myself.” And it went away so slowly that I felt terrible.
    gift: Have this jacket. It was for the third surveyor. It has eleven pockets, so I think they expected the rest to come in it.
    orders: And would you fix where we are? In case it asks again. And do the markers. I think that it would like that.

  waved:
    story: |-
      It came back while you were out. Each time that you cleared one, it gave a little bob, and went and stood somewhere else, very straight.
      I waved. I do not know what came over me. It has not got anything to wave, but it tilted.

  chaplain:
    hello: Tobias Quill. I am the chaplain, in a sense. I was sent to offer certainty, and I do feel that there is a great deal to be said on both sides of that.
    faith:
      ask: You have a question. Oh dear. Go on.
      rapture:
        reply: Is it the Day of Judgement?
        answer: I did wonder. But it took my bishop, and it also took the man who stole our lead. I don't think that it is judging. I think it is just getting through them.
      why-us:
        reply: Why were we left behind?
        answer: I have prayed about that a good deal, and the answer that I seem to get is “Your call is important to us.”
    orders: |-
      There is one near here that lets down long lines and walks them round, straight through walls. I call it the Maypole. One touch, and you are had.
      It keeps very regular hours, though. Watch, and step in behind a line. Would you? It is so near my markers, and I do not like to ask it to move.

  sermon:
    insight: |-
      Thank you. I watched you, and I watched it, and I had what I am afraid may have been a revelation.
      Those lines are a measuring tape. The Spike is a levelling staff. The Thorn is a theodolite. It is surveying, and it is dreadful at it.
    trained: You are fully trained, Mr Marsh says. I think it has been following you about in the hope of picking something up.
    walker: Mr Marsh says that you just like walks. And yet you always find out where you are. I think it admires you.
    orders: |-
      All my life I have hoped that there was something up there. It never crossed my mind that it might be new to the job.
      Professor Aas does languages. If it can be spoken to, it ought to be. Gently.

  dog:
    story: |-
      The Professor is farther on. But you will not get by, because of the dog.
      I call it a dog. It is six metres tall, and has no legs or face. But it goes round and round the same patch, and rushes at things, and then forgets why.
    orders: Learn its round, and go when it has passed. If it comes for you, get something between you and keep going. It soon gives up. Do not throw it anything.

  heel:
    story: Well done. It was not guarding anything, you know. I have had dogs. That is a dog that has buried something, and come back, and it is not there.
    orders: There is a place on the way that you ought to see. I have ringed it. I did not care for it, and I would like somebody else not to.

  drawing:
    scene: |-
      Scratched on the ground, over and over, is the same small drawing: a stalk, a loop, and a sort of beak. Some have been rubbed out and tried again.
      It is the kind of picture that people pin to trees, under the word LOST. It looks faintly familiar. Your pocket has gone very quiet.

  interpreter:
    hello: Solveig Aas. I have nineteen languages, and since this morning nobody has said anything in any of them. So. You have met the instruments. You have not met the one who is holding them.
    warning: |-
      It comes when markers are cleared. First there is radio chatter, then a line in the sky, and then legs. It looks in at windows.
      It must see you steadily before it knows where you are, and it must get close to catch you. So: corners, walls, and never where it saw you last.
    name:
      ask: For my notes, it must have a name. The Colonel says “the Guard”.
      guard:
        reply: The Guard will do.
        answer: Yes. It is wrong, but it is short. That is how most words begin.
      gerald:
        reply: Gerald.
        answer: Gerald. Yes. It is harder to scream. I shall use it in private.
    orders: Take my recorder. Clear the markers, let it talk, and do not let it finish the sentence.

  translation:
    working: So. Six voices at once, but it is all one phrase. It has the falling tone of apology, and the rising tone of being a nuisance.
    gerald: Oh, Gerald.
    result: |-
      It says, “Excuse me. Sorry. Excuse me. I wonder if you could help.”
      And the markers say, “Is this here?” That is all. When you put in the number from your map, you are telling it yes.
    lost:
      ask: It is not hunting you. It has been running after you to ask the way. It has lost its place.
      why-me:
        reply: But why me?
        answer: There is one more word. It means the thing that one puts in a book. Also “mine”. Also “in your pocket”, but that may be the accent.
      sorry:
        reply: I have been hiding from it behind sheds.
        answer: |-
          Do continue. It is very strong, and when it is embarrassed it puts people back where it found them.
          There is one more word. It means the thing that one puts in a book.
    orders: Something has been lost, so there is a procedure. Go to Lost Property. And mend the power if you pass any. I would like to see a kettle boil before I die.

  tea:
    story: You have just missed the Professor's kettle. It came through here on a long lead. I am to see that you have a cup, as you have been on your feet since Tuesday.
    tea:
      ask: How do you take it?
      milk:
        reply: Milk, no sugar.
        answer: The milk is in a tin. I am sorry. I thought that you of all people would know.
      no-time:
        reply: There is no time for tea.
        answer: There is nothing but. It is twenty past two for ever. We are only forty minutes short of it.
    orders: Now that we know that it is only lost, I feel that we ought to help. Some of its Spikes are in a terrible state over there. Do their markers, but do not let them thank you.

  saucer:
    story: |-
      I put a cup out for it, on the wall. When I looked again, it had been moved a little to one side.
      But it had left the saucer, and written a very small “1” on it. I think that was a tip.

  queue:
    story: Lost Property? You are in the queue for it. This is the end. The front is about a kilometre that way. There is nobody in between, but Miss Crake likes it done properly.
    orders: I can let you go ahead of me, if you do my markers. I am only here about an umbrella, and it has been Tuesday and dry for some time.

  ticket:
    gift: |-
      Here is your ticket. You are number two. And take these, they are the other half of those lenses. You will see a marker from a long way off.
      I used them to look at the sun. There is a sort of paperweight on it.

  docket:
    hello: Number two? Edie Crake. Everything that is lost on this island is written in this book, and so is everything found. It is my life's sorrow that they are never the same things.
    entry: |-
      Lost: one billion persons. One hat, Major's. One place, owner unable to give name.
      Found: one item. Tuesday, twenty past two, by W. Tolliver, sticking out of the ground. Stalk, loop, sort of beak. Warm. Hums.
      “Passed to Stores.” And Stores never sent it on.
    realising:
      ask: You have gone a funny colour. Is there anything that you would like to hand in?
      oh:
        reply: (Put the tin opener on the book.)
        answer: |-
          There. Lost, and found, and the same thing. Thirty-one years I have waited.
          It is a bookmark, dear. It stopped at a billion, and marked its place, and somebody pulled it up to open a tin.
      deny:
        reply: It is a tin opener. I signed for it.
        answer: |-
          Has it opened a tin?
          It is a bookmark, dear. It stopped at a billion, and marked its place, and you have been running round the island with it, hiding.
    orders: I am going to telephone Otto Marsh, and I want to be sitting down, so that I can stand up. Fetch my chair.

  stocktake:
    rings: |-
      Thank you. Otto? Edie. I have the book open, Otto.
      He would like a word.
    confession: I forgot to order one. Four thousand tins, and I forgot the opener. And then young Tolliver walked in with that, and it had a sort of beak, and I thought, who is to know?
    fib: And then you told me that lunch was delicious. I knew that it could not have been. It is the kindest thing that anybody has ever said to me.
    explains: |-
      I should have seen it at once. One shuts the shop. One turns the radio off, and stops the clock. And what one has counted, one puts to one side, so as not to count it twice.
      It is a stocktake. They are not dead, they are on the other shelf. And some poor clerk has lost its place, and dares not go home.
    blame:
      ask: I have prolonged the end of the world by a clerical error. There is a form for reporting me. It is the buff one.
      forgive:
        reply: Anybody might have done it, Otto.
        answer: Nobody has called me Otto in the line of duty before. I shall make a note of it, and keep the note.
      form:
        reply: Send me the buff one.
        answer: Thank you. I was so afraid that you would be nice about it.
    orders: It must go back exactly where it was found. That is on the Director's doorstep, so you will need the Director's permission. I am sorry. You had been doing so well.

  appointment:
    story: |-
      The Director? I have been asked to keep the diary. Sir Lionel is in a meeting. It is with himself, and it has overrun.
      I can offer you Wednesday. That is what I tell everybody. It has been a marvellous system.
    orders: Oh, very well. But the minutes have to say where we are, and I have been putting “present”. Could you? And I can only fit you in if something is cleared. Markers will do.

  window:
    story: |-
      That has opened a window at twenty past two. You are very lucky. It is the only one that we have.
      Knock, and wait. If you hear somebody saying “Nobody is in”, that is him.

  director:
    hello: Ah! Come in, come in. Havers. I have been following your work with the keenest interest, ever since you said hello. I came to this end of the island to get an overview, and it has been wonderfully far from everything.
    authority:
      ask: Now, I gather that you want to put something back, and save the world. I am not against it. I only wonder whether it sets a precedent.
      permission:
        reply: I need your permission, Sir Lionel.
        answer: Do you? How ghastly. Suppose that I were to look at the view, and you were to take that in whatever spirit you liked?
      anyway:
        reply: I am going to do it anyway.
        answer: Oh, thank God. I mean, that is noted.
    orders: |-
      The trouble is that the poor creature no longer knows where the hole was. It has put out one last lot of markers. Tell it where they are, and it can work out the rest.
      It will be there in person, I am afraid, and rather excited.

  located:
    quiet: |-
      Listen. It has stopped apologising.
      All the pylons have turned to point at one spot. I have never seen a department agree before. It is rather horrible.
    orders: I have ringed it on your map. It is the first thing that I have done, and I find that I should like to do another some day. Off you go.

  datum:
    scene: |-
      On a rock lies a Major's hat. Beside it, in the ground, is a small hole with five sides.
      The tin opener goes in with a click. It is the click of a tick going into a box, and it comes from everywhere.
      Far away, at the Director's post, something begins to hiss.

  decision:
    crackle: The wireless! It just started, all by itself. It is hissing like anything. I did not authorise it.
    radio: All stations, this is Pell. I have hiss! I have lovely hiss! I also have a very large caller on the line, and the Professor to interpret. Over.
    one-out: |-
      It says thank you, and sorry about the sheds. Statistics has read it the rest of the census, to save time.
      But it cannot put anybody back until the total agrees with its docket: everyone who is here, on this world, today. And it is one short.
    same-here: Marsh here. I can only sympathise. I have had fifty for fifty-one all day, and I have been round everybody I can see.
    total:
      ask: It wants a ruling from whoever is in charge. I have looked into that, and I am afraid that it is you. What shall we tell it?
      recount:
        reply: Count again, properly. I will show it the way.
        answer: Again! Well, it is the correct answer. I have always wondered what one of those would sound like.
      round:
        reply: Near enough. I will sign for it.
        answer: Sign for it! The whole human race, give or take! My dear surveyor, you could be a Director.
      yourself:
        reply: Ask if it has counted itself.
        answer: |-
          There is a very long pause on the line.
          Then, in a small voice, from Stores: “Oh. Fifty-one.”

  epilogue:
    recount: It agrees to begin again, by appointment, a few at a time, and to put each one back before it takes the next. It will need to know where everywhere is. It has already put out some markers.
    round: You sign. Somewhere unimaginably far away, the human race is filed as correct. There will be an audit in forty thousand years, and the clerk stays on to tidy up the markers before anybody looks.
    yourself: It had not. Nobody had ever told it that it counted. It asks whether it might stay on for a while and learn to read a map, and it puts out some markers to practise on. It still gets overexcited.
    gerald: It is entered on the strength as Surveyor, Grade Four. Under “Name” it puts, with great care, Gerald.
    return: At twenty-one minutes past two, a billion people are put back exactly where they were, a little to the left. Most of them say that it was quite restful. All of them have a tick on one heel.
    wren: The advance party turn up in order of size. Wren Tolliver asks whether anybody found a diary, and goes very red. The Major has his hat back, and considers the expedition a success.
    eleven: Eleven surveyors are found standing on the quay, where they have been since the morning. They ask if anyone can tell them where they are.
    peaches-taken: You find a tin of peaches at the bottom of your pack. Turning it over for the first time, you see that it has a ring pull. They all have. All four thousand were stacked upside down.
    peaches-left: Bruno Tack turns over a tin of peaches to write your name on the bottom, and finds a ring pull. They all have one. All four thousand were stacked upside down. He is heard from three kilometres.
    false-name: The thanks of all nations are voted to a Mr M. Mouse.
    form: Otto Marsh is reported on the buff form. It goes, by the proper channels, to Otto Marsh, who finds it very fair.
    forgiven: Otto Marsh orders a tin opener. Then, after some thought, another.
    tomorrow: |-
      “And tomorrow?” somebody asks.
      “Wednesday,” says Otto. “But not just yet. The map is not finished, so I have asked it to hold the light.”

  first-ride:
    cab: 'A notice in the cab: “This vehicle drives itself. It was not built to. Please do not draw its attention to this.”'

  ride-later:
    cab: 'In the glovebox: one glove, and a form for the other.'

  second-ride:
    cab: The tin opener rolls across the dashboard, uphill, and stops, pointing at the far side of the island.

  ride-latest:
    cab: "The truck's log has one entry: “Tuesday. Set off.” The rest of the page is ditto marks."

  first-bench:
    plaque: 'A brass plate: “For those who sat here, and were in no hurry.”'

  first-catch:
    slip: There is a slip of something like paper in your hand. It has a neat cross on it, and then, as if it felt bad, a smaller tick.

  fifth-catch:
    slip: 'A memo from Health and Safety: “You have now been caught five times, and are entitled to a mug. Have you tried lying down? I do, often.”'

  fished-out:
    slip: 'A memo from Health and Safety: “The sea is not part of the expedition.”'

  ten-guides:
    memo: 'A memo from Stores: “You have met ten members of staff. This is nine more than the Director.”'

  fifty-guides:
    memo: 'A memo from Stores: “You have met fifty members of staff, and there are more. Most are casuals, and are not on the head count. Please do not tell them.”'

  ten-chairs:
    memo: 'A memo from Stores: “Ten staff are now sitting down. Output is unaffected.”'

  ten-surveys:
    memo: 'A memo from Stores: “The map is now noticeably larger. Please do not let it get bigger than the island.”'

  ten-trucks:
    memo: 'A memo from Stores: “Ten trucks are running. We now have a transport network, and I have had my first complaint about it. I am having it framed.”'
