# Things that are said in passing, whatever the task in hand.
triggers:
  - {
      id: first-ride-begins,
      when: { event: { name: ride-began, with: { isPickUp: false } } },
      delay: 12,
      do: [remark: first-ride],
    }
  - { id: first-ride-goes-on, needs: [first-ride-begins], delay: 55, do: [remark: ride-later] }
  - {
      id: second-ride-begins,
      when: { times: { count: 2, of: { event: { name: ride-began, with: { isPickUp: false } } } } },
      delay: 12,
      do: [remark: second-ride],
    }
  - { id: second-ride-goes-on, needs: [second-ride-begins], delay: 55, do: [remark: ride-latest] }
  - { id: sits, when: { event: sat-on-bench }, do: [remark: first-bench] }
  - { id: caught-once, when: { event: caught }, do: [remark: first-catch] }
  - { id: caught-often, when: { times: { count: 5, of: { event: caught } } }, do: [remark: fifth-catch] }
  - { id: drowns, when: { event: blacked-out }, do: [remark: fished-out] }
  - id: meets-ten
    when: { times: { count: 10, of: { event: { name: met-guide, with: { isFirst: true } } } } }
    delay: 40
    do: [remark: ten-guides]
  - id: meets-fifty
    when: { times: { count: 50, of: { event: { name: met-guide, with: { isFirst: true } } } } }
    delay: 40
    do: [remark: fifty-guides]
  - {
      id: seats-ten,
      when: { times: { count: 10, of: { event: chair-returned } } },
      delay: 20,
      do: [remark: ten-chairs],
    }
  - {
      id: surveys-ten,
      when: { times: { count: 10, of: { event: surveyed } } },
      delay: 20,
      do: [remark: ten-surveys],
    }
  - {
      id: repairs-ten,
      when: { times: { count: 10, of: { event: truck-repaired } } },
      delay: 10,
      do: [remark: ten-trucks],
    }
