# What any Guide may say, and the words of the story's screens. Numbered lines are shared out among the Guides.
bearing:
  conversation:
    prompt: Talk to {name}
    go-on: Go on.
    work: Is there any work?
    score: How did I do?
    leave: Goodbye.
    as: as {name}
    on-the-line: on the line
    you: You
    stand-in:
      0: '{name} cannot be here, so I am covering. I have the notes, and I have been told to do the voice.'
      1: You want {name}. We are short of staff, so that is also me. One moment, while I change hats.
      2: For the purposes of this conversation I am {name}. It is all in order. There was a memo.
      3: I am acting {name}. I am told that it is quite a good likeness, if you look at the ground.
    duty:
      ask: What do you do here?
    survey:
      ask: How do I fill in the map?
      answer: |-
        Press [survey], aim at something built, and mark where it is on the map. Then do the same with another. Where the two lines cross, that is you, and you can draw everything around.
        Stand high up, and near the edge of what you have. I am told it is quite moving.
    situation:
      ask: What happened here?
      answer: |-
        A billion people went missing on a Tuesday, and every radio on Earth has been dead since.
        Somebody's instruments pointed at this place, so here we are: forty scientists, nine engineers and one tin opener.
    unfinished:
      0:
        one: One marker is still shimmering, and I cannot close the file on a shimmer.
        other: I make it {count} markers still shimmering. I am not rushing you. I am only standing here, with the form.
      1:
        one: Just the one to go. It is always the last one that you find last.
        other: Back so soon? Oh. There are {count} left. I had started clapping.
      2:
        one: There is one left. I can feel it, like a crumb in a bed.
        other: I have {count} outstanding, and I do not mean that they are very good.
    chair:
      ask: Would you not rather sit down?
      missing:
        0: I had a chair. It is somewhere that I can see from here, if only I knew where to look. Wooden. Answers to nothing.
        1: I put it down, I turned round, and it had been moved a little to one side. It cannot be more than fifty metres.
        2: More than anything. It is near here, and I think that it can see me.
        3: I would fetch it, but then who would stand here? It is in sight, they tell me. Try behind things.
        4: I was issued with one. I signed for it. Do have a look round, it is bound to be lurking.
      returned:
        0: My chair! Oh, that is better. I can feel my opinions coming back.
        1: That is the one. I would know those legs anywhere.
        2: You found it! I shall not get up. I mean that as a long-term policy.
        3: Thank you. I shall put in my report that I was seated throughout.
        4: At last. Now I can be said to hold a position.
        5: There is a tick on the bottom. Well, I have always thought that it was correct.
      wrong:
        0: That is not my chair. It is a perfectly good chair, but I should know, and so would it.
        1: Kind of you, but that is somebody else's. One cannot just sit on things.
    standing:
      0: You have {points} points. It is too early to say that you are any good, but nobody has said the other thing.
      1: '{points} points. You are being spoken of as “that one with the map”.'
      2: '{points} points! There is talk of giving you a peg.'
      3: '{points} points. The rest of us have had a meeting, and we would like you to slow down.'
      4: '{points} points. We have run out of column. Stores is gluing on another.'
      ask: How am I getting on?
    news:
      ask: Any news?
      first-day:
        0: They say that twelve surveyors have come. Are the others behind you?
        1: None. That is rather the problem.
        2: I hear that you ought to see the Quartermaster before you wander off. But I hear it very faintly.
      dead-air:
        0: Wireless is said to have heard something. We are all trying not to get excited.
        1: No sign of the advance party. I expect that they have advanced.
        2: There is a rumour of lunch, but I have been hurt before.
      lunch:
        0: They say that the tin opener is on the move. I saw a man take his hat off.
        1: Does it seem to you to have been early afternoon for rather a long time?
        2: The Chief Scientist has ruled out nothing, and is said to be exhausted.
      current:
        0: Somebody saw the engineer smile. It turned out to be a screw held in the teeth.
        1: They are going to put the power back on. I have been holding a plug since Tuesday.
        2: The advance party's camp has been found, and it was tidy. I knew them. Something terrible has happened.
      hazards:
        0: The Safety Officer has used the red form. I did not know that it came out of the frame.
        1: There are things in the air. We have been told not to look at them, or away.
        2: The Colonel has declared war, but could not say on what, so it has been left blank.
      figures:
        0: The Colonel has been seen being thoughtful. The doctor is with him.
        1: Statistics says that it is a round number. I do not see why that should make it worse, but it does.
        2: One of those pylons went by just now, and then went by again the other way. I know that walk.
      enquiries:
        0: The chaplain says that it is a surveyor. No offence.
        1: There is one with legs. I am told that it looks in at windows, so I have been standing away from them.
        2: They say that it has lost something. I asked where it had it last, and was told not to be clever.
      property:
        0: It only wanted directions! And I had been saving a really good scream.
        1: Stores has stopped answering the telephone. Somebody heard sobbing, in triplicate.
        2: We have all been asked to turn out our pockets. Have you done yours?
      wednesday:
        0: It was the tin opener! I said all along that it was something. Ask anybody.
        1: The Director may have to make a decision. They have sent for blankets.
        2: They say that it might be Wednesday soon. I have nothing to wear.
      after:
        0: My sister is back. She says that it was the best rest that she has had in years, and could it be made annual.
        1: The radio is on again. I had forgotten what it was like. Could you possibly take the thing out for another hour?
        2: It went past this morning with the map the right way up. We all clapped, and it put Henderson in a hedge.

  story:
    done: Done
    next: Next
    time-left: '{time} left'
    standing-in: '{name} (standing in for {absent})'
    flags: Look out for the advance party's blue flags on the way.
    in-the-log: You walk off in mid-sentence. The rest is in your log [notebook].
    photograph: Look at the picture
    stake: Look in the tin
    lapsed: Too late. Go back to {name} for another try.
    ended: The story is over. The ending is in your notebook [notebook], under Tasks.
    diary: From Wren Tolliver's diary
    oddment: In the tin
    remark: Noted
    issued: Issued
    skip: Skip
    how:
      first: He is waving by the tents. {move}
      find: Find {name} at {post}, which is circled on your map [map], with a photograph.
      return: Go and see {name}, who is marked on your map [map].
      job: Ask {name} for work, and take “{job}”.
      chair: The chair is hidden within sight of {name}. Look behind things, and bring it back.
      chair-in-hand: Take the chair to {name}.
      first-survey: Press [survey] to fix your position and draw more of the map [map].
      survey: Stand by {name}, and make a survey [survey].
      truck: It is in the circle on your map [map]. Take out the horn handset [horn], sound it, and follow your ears.
      ride: Go up to a truck that you have mended, and choose where to go. From a road, the horn handset [horn] calls a pick-up.
      riding: Sit back, and follow the road on your map [map].
      power: It is marked on your map [map]. Hold [use] at each broken fuse box.
      tower: Walk into the ladder of the plant's tower, and go right to the top.
      visit: Go to the purple ring on your map [map], and look for a flag.
    free:
      second-mark:
        title: Finish your survey
        text: You have one mark. Press [survey] to aim at a second structure.
      place:
        title: Put {name} on the map
        text: It lies {km} km {side} of the base camp. Survey [survey] from high ground near the edge of your map. You have {area} km², and {found} of {all} named places.
      explore:
        title: Fill in the map
        text: You have {area} km². Every Guide has more work, and most are still standing up.
    credits:
      title: Bearing
      cast: With, in order of being found
      surveyor: The Surveyor
      you: You
      others: And the staff of the Expedition, most of whom are still standing where you left them.
      made: Made with Trigpoint. No tins were opened in the making of this game.
      carry-on: Back to the map

  unlock:
    horn:
      title: Horn handset
      text: It makes the nearest broken truck sound its horn. Take it out with [horn].
    meter:
      title: Signal meter
      text: Its needle rises as you near a marker. Jobs that need it are now open.
    finder:
      title: Direction finder
      text: Two of its bearings cross at a marker. Jobs that need it are now open.
    lattice:
      title: Hyperbolic receiver
      text: It reads two lanes of a lattice on your map. Jobs that need it are now open.
    toolkit:
      title: Toolkit
      text: With it you can mend solar plants and other sources of power.
    pylons:
      title: Hazard permit
      text: Pylons are abroad, and jobs among them are now open. They pay danger money.
    guards:
      title: Clearance to know about the Guard
      text: Guarded jobs are now open. You were happier before.
    marker-sight:
      title: Odd lenses
      text: Markers show from farther off.
    marker-sight-2:
      title: Odder lenses
      text: Markers show from farther off again.
    boots:
      title: The second surveyor's boots
      text: Your top running speed is higher.
    hat:
      title: Safety hat
      text: It does not help. Other surveyors can see that you have it.
    jacket:
      title: The third surveyor's jacket
      text: Eleven pockets. Other surveyors can see that you have it.

  sound:
    reveal: A vast, low note
