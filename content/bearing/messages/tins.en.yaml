# What is in the tins at the advance party's flags. Each chapter's pages are read in order.
diary:
  dead-air:
    1: Tuesday. I am Wren Tolliver, junior surveyor, advance party. The Major says that we should leave a record, in case. He would not say in case of what. I am putting it in the biscuit tins, as we empty them.
    2: 'Tuesday. There are six of us: the Major, Dr Sayle, Hobb, the two Jenkinses and me. The Jenkinses are not related, and are sick of being asked.'

  lunch:
    1: Tuesday. We came round by boat, and stopped for lunch on the far side of the island. The Major left his hat there. We are now walking back for it. He is calling this a reconnaissance.
    2: Tuesday. When we sailed, people were still vanishing at a terrific rate. Then, during lunch, it stopped. The Major puts this down to our arrival.
    3: Tuesday. Lunch was not a success. Nobody had an opener. I did think that I had solved it, but no.
    4: Tuesday. My watch says twenty past two. So does the Major's. He says that it shows how well we synchronised them.
    5: Tuesday. Saw a patch of air shimmering. Hobb put his head in it, and says that it is like being asked something by a shy person.
    6: Tuesday. Handed in some odds and ends at Stores before we left. Mr Marsh went quite pink, and asked if anyone had seen me come in.
    7: Tuesday. Went to bed. Got up. Tuesday.
    8: Tuesday. Dr Sayle has been typing numbers into the shimmers at random. She says that they seem disappointed in her.
    9: Tuesday. Made camp. When we came back from getting water, somebody had tidied it. We are leaving in rather a hurry.

  current:
    1: Tuesday. We have no mugs now. The Major says that nobody is to mention the ticks.
    2: Tuesday. Took a bearing on a church. Had the oddest feeling that something behind me was taking one too, and copying.
    3: Tuesday. One of the Jenkinses has gone. We are not sure which. The other is not sure either.
    4: Tuesday. Hobb says that he saw a steeple go by.
    5: Tuesday. The Major's head is peeling. He says that it is a matter of principle now, and that it was a very good hat.
    6: Tuesday. The other Jenkins has gone. It is a relief, in a way, to have the pair.
    7: Tuesday. There is a hum. I have heard it before somewhere, close to. At lunch, I think.

  hazards:
    1: Tuesday. We have all seen it now. It is tall and black, and it hangs in the air like a dropped thing that has thought better of it.
    2: Tuesday. The Major challenged it. It turned round to see who he was talking to.
    3: Tuesday. Found that if you lie down, it loses interest. Have covered two kilometres like this. Know a lot about grass.
    4: Tuesday. It looked at Dr Sayle for seventeen seconds. She was timing it. Her last words were “seventeen”.
    5: Tuesday. It keeps coming back to me, and sniffing at my right hand. I have washed it.
    6: Tuesday. It is not as if they pounce. It is more like being picked up by somebody who is looking for their glasses.
    7: Tuesday. Hobb went this morning, if it is morning. He had just said that things could be worse.
    8: Tuesday. Only the Major and me now. He has promoted me four times, to keep up the numbers.
    9: Tuesday. The Major stood up to shake his fist. I have kept his biscuits.

  figures:
    1: Tuesday. On my own. I shall go on planting the flags, since I am carrying them anyway.
    2: Tuesday. I was lost for three hours today, and sat down and cried. When I looked up, one of them was hanging there, drooping. I think that it was joining in.
    3: Tuesday. Showed it my map. It went so still. Then it turned the map the other way up.
    4: Tuesday. I tried to explain north.
    5: Tuesday. It drew something on the ground for me, and looked at my hand again. I said that I was sorry, I did not have it any more. I do not know why I said that.
    6: Tuesday. Out of biscuits. I think I shall just stand up and let it get on. If you find this, the flags are Government property.
    7: No date. Well! I am not dead. It is a sort of very large waiting room. There is a slot in the wall marked with a picture of a tin, so I am trying it.
    8: No date. Everybody is here. I mean everybody. We are in rows. I am number one billion and six, between the Major and nobody.
    9: No date. It is not unpleasant. One is not hungry, or tired. There is one magazine, and it is expected here in about nine thousand years.

  enquiries:
    1: No date. The Jenkinses have been put next to each other, and turn out to be cousins.
    2: No date. The first billion say that it was all very brisk until twenty past two. Then there was a noise like somebody patting their pockets.
    3: No date. Number 999,999,999 is a dentist from Lagos. She says that it stopped, stretched, stuck something in the ground, and went to look at the sea.
    4: No date. A billion people, and not one fight. It is wonderful what a queue will do.
    5: No date. Now and then there is a click, and the whole room feels a bit better. Is that you? Do keep on.
    6: No date. I have been thinking about lunch. I do not mean that I am hungry. I mean that I have been thinking about it.
    7: No date. I asked the dentist what the thing that it stuck in the ground looked like. She drew it. I have had to go and sit in another row.

  property:
    1: No date. I would like to say that anybody would have taken it for a tin opener.
    2: No date. It came out so easily. There was a little sigh, and the birds stopped, and I thought, how peaceful it is here.
    3: No date. I did try it on the corned beef. So the corned beef has been counted twice, if anybody is looking for an error.
    4: No date. I have told the Major. He said, “Good God, Tolliver. Was it anywhere near my hat?”
    5: No date. It has got round the room. A billion people have turned to look at me. It took about a day, like a wave.
    6: No date. They have been very decent. A man from Peru said that he once pulled a plug out in a hospital, to charge his razor.

  wednesday:
    1: No date. I am still getting tins to put these in, so it must have gone on planting my flags for me. It has put them in a lovely straight line. It is learning.
    2: No date. If you have got it, it goes beak down. Do not force it.
    3: No date. Do not be cross with it. I think that it is its first planet.
    4: No date. Someone has started a rumour that a surveyor is coming. They ask me what you are like. I have said that you probably know where you are.
    5: No date. We can hear your footsteps now, through the ceiling. A billion people are going “left a bit”.
    6: No date. Last page. Whoever you are, thank you for reading the tins. Everyone is putting their coats on.
oddment:
  1: 'Crumbs, and a note: “Sorry. Hobb.”'
  2: A spare bubble for a spirit level.
  3: A form for reporting that a tin is empty. It is the only thing in the tin, so it is wrong.
  4: One sock, labelled “Jenkins”. Somebody has added, “Which?”
  5: A sketch map. It shows this tin, and an arrow, and the words “I was here”.
  6: A list, headed “Things that it is not”. It runs to both sides, and the last item is “weather”.
  7: "The Major's orders for the day: “1. Advance. 2. See 1.”"
  8: Half a crossword. Nine down, “Mislaid (4)”, has been left blank.
  9: A smaller tin. It is empty, but you feel that you have been given more.
  10: 'A postcard: “Weather continues. Wish you were anywhere.”'
  11: Eleven name badges, all reading “Surveyor”. The pins have never been opened.
  12: A beetle, with a tick on it. It seems none the worse.
  13: 'An emergency whistle, with instructions: “In emergency, whistle.”'
  14: A tea bag on its fourth tour of duty.
  15: 'A page of the Field Manual: “If lost, stay where you are.” In the margin: “Where?”'
  16: A ruler, worn down to nineteen centimetres.
  17: A candle, “for tonight”. It has not been needed.
  18: A vote on whether to turn back. Five for, one against. “Motion defeated. The Major.”
  19: A pressed flower, and a note of apology to it.
  20: Six biscuits! No. Six drawings of biscuits, very well done.
  21: A compass that points to whoever is holding it. Somebody has written “Yes, thank you” on the lid.
  22: 'A leaflet: “So You Have Been Left Behind”. It is mostly about pensions.'
  23: Some string. It is as long as you would expect.
  24: A calendar, with Tuesday crossed off so hard that it has gone through to March.
  25: 'A sealed envelope: “Open only if all else fails.” Inside: “Oh dear.”'
  26: Gravel, in order of size.
  27: "Dr Sayle's lab book. “Hypothesis: no. Method: looked. Result: yes.”"
  28: A tin of sardines, with tooth marks.
  29: A receipt from Stores, for this receipt.
  30: A letter home, which gets as far as “Dear all (if any)”.
  31: A blister plaster, framed.
  32: 'A tally of paces: “9,998, 9,999, wasp, 1, 2”.'
  33: 'A luggage label: “If found, please say where.”'
  34: The key to something. It is nice to think that there is one.
  35: A drawing of a hat, from memory, by a man who loved it.
  36: Nothing at all. But it has been dusted.
  37: A spare arrow for the compass, pointing the other way.
  38: 'A memo: “Memos will cease.” A second memo: “Further to my last.”'
  39: A boiled sweet, with a waiting list.
  40: The lid of a different tin.
  41: 'A rota for worrying. Hobb has swapped all of his for washing up.'
  42: 'A contour, traced on to paper and labelled “spare”.'
  43: A chess problem. White is to move, but has not been told.
  44: 'A bootlace, and a note: “It was like this when I found it.”'
  45: A photograph of this tin, in better days.
  46: 'Minutes of a meeting: “Present: yes.”'
  47: A pencil, sharpened at both ends by someone with a lot to say.
  48: 'A rain gauge log. Every entry reads “No”, and the last reads “Still no”.'
  49: A medal for Attendance. It was not collected.
  50: 'A recipe for thistle. It begins, “First, lower your hopes.”'
  51: Half a pair of binoculars. The other Jenkins has the rest.
  52: 'A sign saying “You are here”, folded small so that it can be carried.'
  53: A sample of air, with the cork left out.
  54: 'A complaint about the hill, addressed to the hill.'
  55: Three buttons, none of which has met the others.
  56: 'A guess at the time. It says “twenty past two”, and has been marked correct.'
  57: An olive, with a small flag in it. It has been claimed.
  58: 'A risk assessment of this tin: “Edges.”'
  59: A fuse, a cork and a feather. Dr Sayle has labelled them “Apparatus”.
  60: 'A phrase book, open at “Excuse me, has everyone gone?”'
  61: A snail. It is following the same route, and is not far behind schedule.
  62: 'A stamp, already licked, “to save time”.'
  63: The last page of a detective novel. It was the surveyor.
  64: 'A bearing of 360 degrees, crossed out and corrected to 0, and then crossed out and corrected back.'
  65: Sand. According to the label it is from here.
  66: 'A birthday card, signed by all six. It is not to anyone, but they felt that it was due.'
  67: A tent peg, bent into the shape of an opinion.
  68: 'A note: “Gone on ahead. Jenkins.” Under it: “Gone on behind. Jenkins.”'
  69: A thermometer, wrapped up warm.
  70: 'An inventory of this tin. It lists one inventory.'
  71: A radio valve. Someone has drawn a face on it, and then an ear.
  72: 'Directions to the last tin, which are excellent.'
  73: A spoon, issued in lieu of soup.
  74: 'A song, for marching to. It has one verse, and the verse is “Left”.'
  75: A goat's bell, and a statement from the goat's point of view.
  76: 'A graph of morale. They have had to glue more paper to the bottom.'
  77: A very small cairn.
  78: 'A permit to be here, valid elsewhere.'
  79: A map of the sea. It has been done from life, and is very like.
  80: 'A wager: “Hobb bets that nobody will read this.” You owe somebody a biscuit.'
  81: A stopwatch, stopped. It has done what it was asked.
  82: 'A page torn from a dictionary, running from “abroad” to “absent”.'
  83: An acorn, with planning permission.
  84: 'A suggestion box, with one suggestion: “Bigger box.”'
  85: A knot, with no string on either side of it.
  86: 'A weather forecast for yesterday. It is nearly right.'
  87: A set of dividers, no longer on speaking terms.
  88: 'A lucky pebble. On the back: “Results may vary.”'
  89: A plan of the camp, showing the place where the plan is kept.
  90: 'A note in very small writing: “Good eyes.”'
