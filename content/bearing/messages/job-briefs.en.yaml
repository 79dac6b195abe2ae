# A brief is `job.GROUP.NAME`, and its group says which jobs it fits: a kind of ground, a handset, a hazard,
# `timed` or `anywhere`. Adding one here is all that it takes.
job:
  first:
    name: Local disturbances
    offer:
      one: >-
        There is a patch of air near camp that has started shimmering. The scientists call it a marker, since
        "we don't know" looked bad in the report. I have ringed it on your map. Walk up to it, type its number
        into the handset, and come back.
      other: >-
        There are {count} patches of air near camp that have started shimmering. The scientists call them markers,
        since "we don't know" looked bad in the report. I have ringed them on your map. Visit them in any order,
        type each one's number into the handset, and come back. They do not wear their numbers, so you will need
        to know where you are.

  town:
    census:
      name: The census
      offer: I was told to count everything in these streets that moves. It came to nothing, plus the markers. Remove those and I can send in a nice round figure.
    planning:
      name: Without permission
      offer: None of these markers has planning permission. I have posted notices and waited the statutory period. You are the next step.
    parking:
      name: Parking enforcement
      offer: Something has been shimmering on a yellow line since Tuesday. I could find no windscreen to put the ticket on.
    house:
      name: House calls
      offer: The doors are all open, so it is not burglary. I checked with Legal, who said it was at worst visiting.
    washing:
      name: Washing day
      offer: There are markers among the houses, and they are doing something to the laundry. A sheet came in yesterday drier than is possible.
    tourist:
      name: The heritage trail
      offer: The guidebook gives this place half a day and one star. Take in the sights, clear the markers, and do not expect a gift shop.
    noise:
      name: Noise complaint
      offer: We have had a complaint about the humming. Nobody lives here, so I had to make it myself, and I am not satisfied with how it has been handled.
    post:
      name: Undeliverable
      offer: Headquarters wants every marker to have a postal address. It is less work to get rid of them.

  coast:
    tide:
      name: High-water mark
      offer: Above the tide line a marker is my department. Below it, it is the Navy's. There is no Navy, so please get there before the question arises.
    gulls:
      name: The gulls have noticed
      offer: The gulls keep flying through the markers and coming out looking thoughtful. I would like that stopped.
    customs:
      name: Anything to declare
      offer: These arrived on the coast without papers. Strictly, they are imports. I cannot value them for duty, so they will have to go.
    beach:
      name: Not a holiday
      offer: This is a coastal anomaly assessment. If you find yourself enjoying the view, note the time and we will deduct it.
    length:
      name: The length of the coast
      offer: I was sent to measure the shoreline, and the closer I look, the longer it gets. Clear the markers, so that one of us finishes something.
    shipping:
      name: Hazard to shipping
      offer: A ship might mistake the markers for harbour lights. A ship would be marvellous, but we should like it the right way up.

  woods:
    trees:
      name: For the trees
      offer: I went in to look for the markers and could not see them. There is a saying about it. It was no help.
    falls:
      name: If a marker shimmers
      offer: Our philosopher asks whether a marker in a forest shimmers when nobody is there. Clear them before he applies for funding.
    botanist:
      name: The botanist's lunch
      offer: A botanist logged these markers on her way through the wood. She also left a sandwich at one of them. The sandwich is not part of the job.
    crumbs:
      name: Breadcrumbs
      offer: The last surveyor marked his way through the trees with biscuit. We have some very fat birds and no survey. Use the compass.
    paper:
      name: Future stationery
      offer: I like to think of this wood as forms that have not happened yet. Please get the markers out of it.
    mushrooms:
      name: Not mushrooms
      offer: Cook saw something glowing under the trees and went for a basket. Get there first.

  hills:
    contours:
      name: The brown lines
      offer: I planned this one on the map, where it is perfectly flat. There are a lot of brown lines on it, close together, which I took for decoration.
    knees:
      name: On medical advice
      offer: I would go myself, but I have a note about my knees. It is in my handwriting, and I find it very persuasive.
    goats:
      name: Goat country
      offer: We tried sending a goat, as it knew the slopes. It ate the handset. This is a different handset. Mostly.
    summit:
      name: High-level talks
      offer: Headquarters wants the markers dealt with at the highest level. I have looked about, and that seems to be up there.
    downhill:
      name: Half of it is downhill
      offer: You start here and you finish here, so the net climb is nil. I have put it down as light duties.
    oxygen:
      name: Upper management
      offer: The markers on these slopes outrank the others by some metres. Be civil, and then delete them.

  fields:
    circles:
      name: Crop circles
      offer: There are no crop circles. There are some circles, and some crops, and I will not have the two mentioned in one sentence.
    subsidy:
      name: The subsidy
      offer: If the markers stay in these fields until harvest they count as a crop, and someone will have to pay us for not growing them.
    gates:
      name: The country code
      offer: Leave gates as you find them, keep to the headlands, and take your anomalies home with you.
    scarecrow:
      name: The scarecrow's statement
      offer: The only witness is a scarecrow. I took a statement anyway. He points in two directions, so do check both.
    rotation:
      name: Crop rotation
      offer: The farm's plan says wheat, beans, fallow. It does not say wheat, beans, hole in the laws of physics.
    picnic:
      name: Site inspection
      offer: The Director wants these fields cleared for a major installation. I have seen the equipment list. It is a rug and a hamper.

  wilds:
    nothing:
      name: Area of outstanding nothing
      offer: The last survey of this ground reads "Nothing here." It is our only finished document, and the markers are making it wrong.
    thorns:
      name: Trouser allowance
      offer: It is rough going. You may claim for one pair of trousers a year, on producing the old pair and the bush.
    stones:
      name: No stone unturned
      offer: The Director told the press that we would leave no stone unturned. I have since seen how many there are. Just do the markers.
    lizards:
      name: Wildlife impact
      offer: The lizards have taken to basking in the markers. One of them is now slightly ahead of itself.
    middle:
      name: The middle of nowhere
      offer: We have established that nowhere is roughly this shape. You will be passing through the middle, so do take notes.
    commons:
      name: Grazing rights
      offer: This is common land, on which anyone may keep six sheep. The charter says nothing about shimmers, and I refuse to count them as sheep.

  anywhere:
    budget:
      name: End of the financial year
      offer: If we do not clear these markers this year, we shall be given fewer next year. I am told that would be bad.
    audit:
      name: The audit
      offer: I reported these as cleared last month, in a spirit of optimism. An auditor is coming. Help me to have been right.
    control:
      name: The control group
      offer: These markers were to be left alone, for comparison. Nobody can remember with what.
    named:
      name: Do not name them
      offer: An intern has been giving the markers names. Clear them before she gets back, and if she asks, they went to live on a farm.
    chart:
      name: The graph
      offer: I have a graph of markers remaining, and it is a flat line. I have bought a red pen and should like to go downwards with it.
    committee:
      name: Matters arising
      offer: The committee met for three days and resolved that somebody should do something. You were not there to object.
    bet:
      name: A scientific wager
      offer: Physics says that these markers cannot exist. Chemistry has bet them a tin of peaches. I am holding the peaches, and want it called a draw.
    duplicate:
      name: In duplicate
      offer: These were cleared once already, but the form was filled in with blue ink, and they came back. I do not say that the two are connected.
    morale:
      name: Team building
      offer: This is a team-building exercise. The rest of the team will be here, building a sense of anticipation.
    stare:
      name: Being looked at
      offer: They have no eyes, no front and no known interest in me. All the same, I would like to eat my lunch in peace.
    pins:
      name: Out of pins
      offer: I keep a pin in my wall map for every marker, and I need the pins for my trousers.
    paper:
      name: Peer review
      offer: My paper proves that there are no markers in this district. The reviewer has raised a few small points. They are outlined on your map.
    insurance:
      name: Acts of God
      offer: Our insurers class markers as an act of God, and want it in writing from Him. It will be quicker to clear them.
    routine:
      name: Perfectly routine
      offer: There is nothing unusual about this job at all. I mention it because that has never happened before.
    handover:
      name: Handover notes
      offer: My predecessor left one page of notes. It says "the markers" and is underlined twice. I think we had better.
    target:
      name: Stretch target
      offer: My target for the quarter is to be seen to have delegated. If you would just take this while someone is looking.

  meter:
    warmer:
      name: Warmer, colder
      offer: We do not know where these are, only how loudly. The meter cost as much as a house, and plays a game that you learned at four.
    needle:
      name: Needle, haystack
      offer: The good news is that we have found the needle. It is in the meter. Walk about until it gets excited.
    coffee:
      name: The coffee ring
      offer: I did have these ringed on a map, but one ring turned out to be from my mug, and now I trust none of them. Take the meter.
    calibration:
      name: Calibration
      offer: The meter goes up to a hundred. Nobody knows a hundred of what. Make it say that a few times, and we will publish.
    clicks:
      name: The clicking is normal
      offer: It will click faster as you get close. In any other instrument that would be a reason to leave.

  finder:
    cross:
      name: Cross purposes
      offer: One bearing is an opinion. Two are a finding. Take the finder, stand somewhere you can point to on the map, and bring me findings.
    hanger:
      name: The coat hanger
      offer: The aerial is a precision loop antenna. When you have finished, I need it back for my jacket.
    blame:
      name: Pointing the finger
      offer: The finder tells you which way the trouble lies, but not how far it goes. I have worked under several people like that.
    licence:
      name: Unlicensed transmitters
      offer: Every radio on Earth is dead, and these things are broadcasting without a licence. At last, something that I was trained for.
    second:
      name: A second opinion
      offer: I took a bearing on these from my chair. To be sure I took another, also from my chair. Apparently that is not how it is done.

  lattice:
    hyperbole:
      name: No exaggeration
      offer: This is hyperbolic navigation, the greatest invention in the entire history of the universe. I may have misread the manual.
    knitting:
      name: The knitting pattern
      offer: The red and green curves on your map are not a printing fault. I sent back three boxes before anyone told me.
    late:
      name: Fashionably late
      offer: Three stations say "now" together, and you work out where you are from which of them is late. We run our meetings the same way.
    lanes:
      name: Keep in lane
      offer: Each marker has a red lane and a green lane, and sits where they meet. There is no overtaking, as there is nobody to overtake.
    museum:
      name: On loan
      offer: The receiver is from a maritime museum, and believes that it is on a trawler. Humour it. It has never been wrong.

  timed:
    tea:
      name: While the tea is hot
      offer: I have just poured. The markers must be cleared within the drinkable period, which science has fixed exactly.
    closing:
      name: Office hours
      offer: This desk closes shortly. I shall still be standing here afterwards, but not officially.
    battery:
      name: The good battery
      offer: You have the expedition's good battery, and Geology has booked it next. They have hammers.
    stopwatch:
      name: Time and motion
      offer: I have been issued with a stopwatch, and must show that I need it. I will do the time, if you will do the motion.
    yesterday:
      name: Wanted yesterday
      offer: Headquarters wanted this done yesterday. I have talked them up to a few minutes from now.

  pylons:
    risk:
      name: Risk assessment
      offer: There are pylons over this one. I have assessed the risk, and from here it is very low.
    furniture:
      name: Street furniture
      offer: Officially the pylons are weather. Keep low, keep something solid between you and the weather, and do not let the weather see you.
    dignity:
      name: On all fours
      offer: You may have to crawl past the pylons. The expedition regards this as a posture, and not as a policy.
    returned:
      name: Returned to sender
      offer: The pylons have sent my last surveyor back to me four times. He was quite unharmed, but we had run out of things to say.
    hats:
      name: Hard-hat area
      offer: On account of the pylons this is a hard-hat area. The hats do nothing, which is lucky, as they have not come.

  guard:
    colleague:
      name: Not one of ours
      offer: Something is patrolling this area, thoroughly and without a break. That is how we know it is not one of ours.
    windows:
      name: It looks in at windows
      offer: There is a Guard. It comes to see whenever a marker is cleared, so my advice is to have been there, and not to be there.
    legs:
      name: A question of legs
      offer: Biology would like to know how many legs the Guard has. If you are in a position to count them, do not.
    seek:
      name: Hide and seek
      offer: The Guard seeks. I think you can work out your part. It does not count to a hundred first.
