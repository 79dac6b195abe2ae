# Who says what, and when. The words are in messages/scenes.en.yaml, where each line of a speech is a page.
scenes:
  arrival: [hello]
  horn:
    - issue
    - { ask: trade, replies: [trained, walker], remember: true }
    - { say: orders, unless: { first-truck: skipped } }
    - { say: no-roads, if: { first-truck: skipped } }
  induction: [note]
  wireless: [hello, { ask: silence, replies: [broken, nothing] }, orders]
  click: [heard, orders]
  opener: [news, item, { ask: signature, replies: [own, false-name], remember: true }, orders]
  cook: [hello, attempt, { ask: verdict, replies: [way-round, hums] }, orders]
  peaches: [seated, { ask: peaches, replies: [take, leave], remember: true }, orders]
  larder: [review, orders]
  shadow: [story, { ask: day, replies: [tuesday, unsure] }, orders]
  boots: [gift]
  scientist: [hello, { ask: theory, replies: [what, know] }, meter]
  readings: [result, { ask: party, replies: [where, worried] }, orders]
  old-camp: [scene]
  ladder: [story, orders]
  mother: [letter]
  engineer: [hello, { ask: opener, replies: [mend, chat] }, orders]
  spanner: [orders]
  tower-top: [view]
  telephone:
    - rings
    - { say: hello, by: quartermaster }
    - { say: signature, by: quartermaster, if: { signature: false-name } }
    - { ask: lunch, by: quartermaster, replies: [truth, fib], remember: true }
    - { say: count, by: quartermaster }
    - orders
  lenses: [gift]
  safety: [hello, { ask: thing, replies: [what, you-go] }, orders]
  pylons: [hum, rises, turns, others]
  assessment: [{ ask: rating, replies: [low, high], remember: true }, rules, hat]
  near-miss: [form, orders, { say: truck, unless: { third-truck: skipped } }]
  sentry: [{ ask: password, replies: [friend, tuesday, opener] }, orders]
  tick: [underside, orders]
  colonel:
    [
      hello,
      { say: low, if: { rating: low } },
      { say: high, if: { rating: high } },
      { ask: enemy, replies: [war, looking] },
      finder,
    ]
  thorns: [orders]
  dispatches: [puzzle, orders]
  doctor: [hello, { ask: symptoms, replies: [fine, followed] }, orders]
  specimen: [jar, orders]
  statistician: [hello, { ask: meaning, replies: [question, rounding] }, lattice]
  billion: [result, { ask: stopped, replies: [full, interrupted] }, orders]
  pointing: [story, gift, orders]
  waved: [story]
  chaplain: [hello, { ask: faith, replies: [rapture, why-us] }, orders]
  sermon: [insight, { say: trained, if: { trade: trained } }, { say: walker, if: { trade: walker } }, orders]
  dog: [story, orders]
  heel: [story, orders]
  drawing: [scene]
  interpreter: [hello, warning, { ask: name, replies: [guard, gerald], remember: true }, orders]
  translation:
    [working, { say: gerald, if: { name: gerald } }, result, { ask: lost, replies: [why-me, sorry] }, orders]
  tea: [story, { ask: tea, replies: [milk, no-time] }, orders]
  saucer: [story]
  queue: [story, orders]
  ticket: [gift]
  docket: [hello, entry, { ask: realising, replies: [oh, deny] }, orders]
  stocktake:
    - rings
    - { say: confession, by: quartermaster }
    - { say: fib, by: quartermaster, if: { lunch: fib } }
    - { say: explains, by: quartermaster }
    - { ask: blame, by: quartermaster, replies: [forgive, form], remember: true }
    - orders
  appointment: [story, orders]
  window: [story]
  director: [hello, { ask: authority, replies: [permission, anyway] }, orders]
  located: [quiet, orders]
  datum: [scene]
  decision:
    - crackle
    - { say: radio, by: wireless }
    - { say: one-out, by: interpreter }
    - { say: same-here, by: quartermaster }
    - { ask: total, replies: [recount, round, yourself], remember: true }
  epilogue:
    - { say: recount, if: { total: recount } }
    - { say: round, if: { total: round } }
    - { say: yourself, if: { total: yourself } }
    - { say: gerald, if: { total: yourself, name: gerald } }
    - return
    - wren
    - eleven
    - { say: peaches-taken, if: { peaches: take } }
    - { say: peaches-left, unless: { peaches: take } }
    - { say: false-name, if: { signature: false-name } }
    - { say: form, if: { blame: form } }
    - { say: forgiven, unless: { blame: form } }
    - tomorrow

  first-ride: [cab]
  second-ride: [cab]
  ride-later: [cab]
  ride-latest: [cab]
  first-bench: [plaque]
  first-catch: [slip]
  fifth-catch: [slip]
  fished-out: [slip]
  ten-guides: [memo]
  fifty-guides: [memo]
  ten-chairs: [memo]
  ten-surveys: [memo]
  ten-trucks: [memo]
