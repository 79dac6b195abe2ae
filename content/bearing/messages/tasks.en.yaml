# A task's title says what to do, and its text says why. How to do it follows from its goal.
chapter:
  first-day: First day
  dead-air: Dead air
  lunch: The matter of lunch
  current: Current affairs
  hazards: Other hazards
  figures: Round figures
  enquiries: Enquiries
  property: Lost property
  wednesday: Wednesday
task:
  report-in:
    title: Report to the quartermaster
    text: A billion people are missing, the radios are dead, and you are late.

  first-survey:
    title: Make your first survey
    text: Your map stops a few hundred metres out. The island does not.

  first-job:
    title: Ask for work
    text: The quartermaster has a job for anyone who can read a map.

  draw-horn:
    title: Draw your equipment
    text: The quartermaster has something else for you, and a form to go with it.

  first-truck:
    title: Find a truck
    text: The expedition has a fleet of trucks. It has it all over the place.

  find-wireless:
    title: Find the Wireless Officer
    text: Ida Pell has something to report, and no way of reporting it.

  wireless-job:
    title: Give Wireless something to hear
    text: The radio made a noise when you cleared a marker. Ida Pell would like it again.

  second-truck:
    title: Find a second truck
    text: One truck is a shed. Two are a network.

  first-ride:
    title: Ride back to camp
    text: The quartermaster must be told about the click.

  sign-for-it:
    title: Report the click
    text: Otto Marsh is at the base camp, where he always is.

  ride-out:
    title: Ride out again
    text: You have the tin opener, and Catering is a long way from the tins.

  find-cook:
    title: Deliver the tin opener
    text: Bruno Tack has four thousand tins, and has begun to talk to them.

  cook-chair:
    title: Seat the cook
    text: The opener does not open tins. Bruno Tack needs to sit down.

  larder-job:
    title: Clear the kitchen
    text: The markers remind Bruno Tack of soup.

  ask-for-science:
    title: Ask after the Chief Scientist
    text: Science should look at the opener. Somebody must have seen Science go by.

  witness-job:
    title: Earn some boots
    text: It has been twenty past two for some time, and your feet have noticed.

  find-scientist:
    title: Find the Chief Scientist
    text: Dr Voss knows more than anybody, which is the worrying part.

  meter-job:
    title: Take readings
    text: Dr Voss wants markers found by signal strength alone.

  old-camp:
    title: Find the advance party's camp
    text: Six people went ahead. It is too early to say that they have vanished.

  ask-for-engineer:
    title: Ask after the engineer
    text: Science has passed the opener to Engineering, as it does.

  lost-survey:
    title: Tell a colleague where they are
    text: Somebody's mother will want to know.

  mother-job:
    title: Do a colleague a favour
    text: There are some markers. There always are.

  find-engineer:
    title: Find the engineer
    text: Mags Dunnock can mend anything, and will not talk about it.

  engineer-job:
    title: Clear the engineer's way
    text: Markers. In the way. Dunnock's words.

  first-power:
    title: Mend the solar plant
    text: The sun has been out for a very long time, and none of it is being used.

  first-tower:
    title: Climb the tower
    text: Dunnock did not like the view. It would be as well to know why.

  take-call:
    title: Answer the telephone
    text: The power is on, and somewhere a bell is ringing.

  signal-job:
    title: Clear the line
    text: The markers by the telephone have been listening in.

  find-safety:
    title: Find the Safety Officer
    text: Colin Frayne has used the red form.

  look-at-it:
    title: Go and look at the thing
    text: It is not a spillage, or a loose cable.

  report-it:
    title: Rate the thing
    text: Colin Frayne needs a number from one to five.

  spike-job:
    title: Work under a Spike
    text: It sees all round, but slowly. Keep low, or keep something between you.

  third-truck:
    title: Put off the Colonel
    text: There is a truck on the way, and it will not shout.

  ask-for-colonel:
    title: Get past the sentry
    text: The military has been informed. It could not be helped.

  sentry-chair:
    title: Bribe the sentry
    text: Everybody has a price. This one has four legs.

  find-colonel:
    title: Report to the Colonel
    text: Colonel Strake has waited forty years for an enemy.

  finder-job:
    title: Locate the enemy
    text: Take a bearing, move, and take another.

  thorn-job:
    title: Slip past a Thorn
    text: It looks one way, and turns slowly. Move when its back is turned.

  find-doctor:
    title: See the doctor
    text: The Colonel's friend is having doubts.

  doctor-job:
    title: Collect a specimen
    text: Dr Amadi wants to know how the markers feel.

  specimen:
    title: Rush the jar to Statistics
    text: It is muttering figures, and it is evaporating.
    retry: Gone, has it? Mm. They do. Here is some more, and I have screwed the lid on harder. Off you go.

  lattice-job:
    title: Get more data
    text: Priya Raman is ninety-five per cent sure, and cannot bear it.

  ask-for-chaplain:
    title: Ask after the chaplain
    text: Something has been counting every living soul. That is somebody's department.

  baseline-survey:
    title: Fix a position, in case it asks
    text: The pylons have started stopping people in the street.

  pointing-job:
    title: Humour a pylon
    text: It seems to like having its markers done.

  find-chaplain:
    title: Find the chaplain
    text: The Reverend Quill was sent to offer certainty.

  maypole-job:
    title: Dance round a Maypole
    text: Its lines pass through walls, and one touch catches. Step in behind one.

  fourth-truck:
    title: Mend another truck
    text: The Professor is some way off, and so is everything else.

  ask-about-dog:
    title: Ask after the Professor
    text: If it can be spoken to, it ought to be.

  watchdog-job:
    title: Get past the dog
    text: It keeps to its round, and soon gives up a chase.

  drawing:
    title: See what the dog was after
    text: Your colleague did not care for it.

  find-interpreter:
    title: Find the interpreter
    text: Professor Aas has nineteen languages, and is ready for a twentieth.

  guard-job:
    title: Record the Guard
    text: Let it talk. Keep corners between you, and never be where it saw you last.

  second-power:
    title: Boil the Professor's kettle
    text: There is more power to mend on the way to Lost Property.

  tea-break:
    title: Stop for tea
    text: It is on the way, and you have been on your feet since Tuesday.

  tea-job:
    title: Help some Spikes
    text: They mean no harm. It makes no difference to how it feels.

  ask-for-property:
    title: Join the queue
    text: Something has lost its place, so there is a procedure.

  queue-job:
    title: Jump the queue
    text: It is one person long, and open to offers.

  find-property:
    title: Enquire at Lost Property
    text: Edie Crake writes down everything that is lost, and everything found.

  property-chair:
    title: Seat Lost Property
    text: Edie Crake has a telephone call to make.

  ask-for-director:
    title: Make an appointment
    text: The bookmark must go back, and that takes the Director's permission.

  last-survey:
    title: Complete the minutes
    text: They have to say where the meeting was.

  diary-job:
    title: Clear the diary
    text: The Director can see you only if something is cleared.

  find-director:
    title: Find the Director
    text: Sir Lionel Havers has been leading from the far end.

  last-job:
    title: Tell it where it is
    text: One last lot of markers, and it can work out the rest.

  put-it-back:
    title: Put it back
    text: Every pylon on the island is pointing at one spot.

  decide:
    title: Give a ruling
    text: Something is hissing at the Director's post.
