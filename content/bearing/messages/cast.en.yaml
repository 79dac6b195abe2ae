# The story's Guides, when they have no scene to play. `duty` answers "What do you do here?"
guide:
  quartermaster:
    name: Otto Marsh
    post: Quartermaster
    hello: You must be the surveyor. Do try to spread out.
    again: Still here? Good. It makes the head count so much easier.
    duty: I keep the stores. If I gave them out, they would be somebody else's stores, and I should have kept nothing.

  wireless:
    name: Ida Pell
    post: Wireless Officer
    hello: Ida Pell, Wireless. You are early, and I am in the middle of a silence. Over.
    again: Receiving you loud and clear. It is only because you are standing there, but I shall log it. Over.
    duty: I listen. It used to be half of the job, and I was thought to be weak on it. Over.

  cook:
    name: Bruno Tack
    post: Catering
    hello: Have you brought the opener? No. Then you are only a mouth. Come back when Stores has sent you.
    again: Today's special is the same as yesterday's, because it is the same day.
    duty: I look at tins, and I imagine. This morning I imagined a cassoulet so fine that two geologists wept.

  scientist:
    name: Dr Hilary Voss
    post: Chief Scientist
    hello: Voss. If you have a question, it is too early to say. Do come back when it is later.
    again: Ah, my data. Come in.
    duty: I decide which things we do not know first. Without that it would be chaos.

  engineer:
    name: Mags Dunnock
    post: Engineer
    hello: No.
    again: You again. Fine.
    duty: Mend things. Then people touch them.

  safety:
    name: Colin Frayne
    post: Health and Safety
    hello: You have not been inducted for this area. Please stand still until you have been somewhere else.
    again: Lovely to see you. Mind the horizon.
    duty: I imagine the worst thing that could happen, and then I laminate it.

  colonel:
    name: Colonel Strake
    post: Military Attaché
    hello: Civilian? Then you have not seen me. I am camouflaged.
    again: Stand easy. Not that easy.
    duty: I am holding this position. It has made no attempt to get away, but that is how they lull you.

  doctor:
    name: Dr Nkechi Amadi
    post: Medical Officer
    hello: Mm. Have you an appointment? No. Then I am afraid that you are perfectly well.
    again: Mm. Still walking about, I see. Keep taking the steps.
    duty: I have had no patients. Nobody has so much as aged. It is very bad for them.

  statistician:
    name: Priya Raman
    post: Statistics
    hello: Hello, probably. One visitor is not a trend, so do come again.
    again: That is twice or more that you have been here. I shall draw a line through it.
    duty: On average, nothing. But the spread is tremendous.

  chaplain:
    name: The Reverend Tobias Quill
    post: Chaplain
    hello: Bless you, if that is not presumptuous. I am not quite ready for a question yet.
    again: Ah, the wanderer returns. Or possibly sets out. One can see it both ways.
    duty: I am here for anyone who has lost their faith. We go and look for it together, and I keep an eye out for mine.

  interpreter:
    name: Professor Solveig Aas
    post: Interpreter
    hello: Good day. That is a greeting. It does not mean that the day is good. Come back when something has spoken.
    again: So. You say “hello”, but with the feet you say “I am leaving”.
    duty: I explain to people what they have said. They are seldom grateful.

  property:
    name: Edie Crake
    post: Lost Property
    hello: Have you a ticket, dear? No. Then you are not lost yet. Give it time.
    again: Found anything, dear? No. Nor has anybody.
    duty: I have two hundred and six gloves, all left. Somewhere there is another office, and I should like to meet her.

  director:
    name: Sir Lionel Havers
    post: Director
    hello: Ah! Are you the one who brings things to my attention? Not today, there's a good fellow.
    again: Splendid, splendid. Whatever it is, carry on not telling me.
    duty: I set the direction. So far I have favoured “away”.
