guide:
  quartermaster:
    name: Otto Marsh
    post: Quartermaster
    first-greeting: >-
      You must be the surveyor. We asked for twelve, so do try to spread out. Here is the map. You will notice
      that it stops. The rest was to follow by satellite, and the satellites have not been returning our calls.
    greeting: Still here? Good. It makes the head count so much easier.
    unfinished:
      one: One marker is still shimmering, and I cannot close the file on a shimmer. It is ringed on your map.
      other: I make it {count} markers still shimmering. I am not rushing you. I am only standing here, with the form.
    survey:
      question: How do I fill in the map?
      answer: >-
        Press [survey], aim at something built, and mark where it is on the map. Then do the same with another.
        Where the two lines cross, that is you, and you can draw everything around. Stand high up, and near the
        edge of what you have. I am told it is quite moving.
    situation:
      question: What happened here?
      answer: >-
        A billion people went missing on a Tuesday, and every radio on Earth has been dead since. Somebody's
        instruments pointed at this place, so here we are: forty scientists, nine engineers and one tin opener.
        I hold the tin opener.
    verdict:
      flawless: “No wrong numbers and no sightseeing. I shall have to order a new form; ours has no box for that.”
      wandering: “All correct. I see that you also inspected a good deal of the countryside.”
      careless: “All cleared, in the end. The handset keeps a list of guesses, you know. So do I.”
