# The tasks, in order. Their words are in messages/tasks.en.yaml.
chapters:
  - id: first-day
    tasks:
      - { id: report-in, goal: { kind: talk, role: quartermaster }, scene: arrival }
      - { id: first-survey, goal: { kind: survey, role: quartermaster } }
      - { id: first-job, goal: { kind: job, role: quartermaster } }
      - { id: draw-horn, goal: { kind: talk, role: quartermaster }, scene: horn, do: [unlock: horn] }
      - { id: first-truck, goal: { kind: truck, truck: 0 }, scene: induction }

  - id: dead-air
    pages: 2
    tasks:
      - { id: find-wireless, goal: { kind: talk, role: wireless }, scene: wireless }
      - { id: wireless-job, goal: { kind: job, role: wireless, size: short }, scene: click }
      - { id: second-truck, goal: { kind: truck, truck: 1 } }
      - { id: first-ride, goal: { kind: ride, from: 1, truck: 0 } }
      - { id: sign-for-it, goal: { kind: talk, role: quartermaster }, scene: opener }
      - { id: ride-out, goal: { kind: ride, from: 0, truck: 1 } }

  - id: lunch
    pages: 9
    tasks:
      - { id: find-cook, goal: { kind: talk, role: cook }, scene: cook }
      - { id: cook-chair, goal: { kind: chair, role: cook }, scene: peaches }
      - { id: larder-job, goal: { kind: job, role: cook }, scene: larder }
      - { id: ask-for-science, goal: { kind: talk, role: first-witness }, scene: shadow }
      - { id: witness-job, goal: { kind: job, role: first-witness }, scene: boots, do: [unlock: boots] }
      - { id: find-scientist, goal: { kind: talk, role: scientist }, scene: scientist, do: [unlock: meter] }
      - { id: meter-job, goal: { kind: job, role: scientist, handset: meter }, scene: readings }
      - { id: old-camp, goal: { kind: visit, sight: mugs }, scene: old-camp }

  - id: current
    pages: 7
    tasks:
      - { id: ask-for-engineer, goal: { kind: talk, role: second-witness }, scene: ladder }
      - { id: lost-survey, goal: { kind: survey, role: second-witness } }
      - { id: mother-job, goal: { kind: job, role: second-witness, size: long }, scene: mother }
      - { id: find-engineer, goal: { kind: talk, role: engineer }, scene: engineer, do: [unlock: toolkit] }
      - { id: engineer-job, goal: { kind: job, role: engineer, size: long }, scene: spanner }
      - { id: first-power, goal: { kind: power } }
      - { id: first-tower, goal: { kind: tower }, scene: tower-top }
      - { id: take-call, goal: { kind: talk, role: telephonist }, scene: telephone }
      - {
          id: signal-job,
          goal: { kind: job, role: telephonist, size: long, handset: meter },
          scene: lenses,
          do: [unlock: marker-sight],
        }

  - id: hazards
    pages: 9
    tasks:
      - { id: find-safety, goal: { kind: talk, role: safety }, scene: safety }
      - { id: look-at-it, goal: { kind: visit, isDetour: true }, do: [stage: pylons, unlock: pylons] }
      - { id: report-it, goal: { kind: talk, role: safety }, scene: assessment, do: [unlock: hat] }
      - { id: spike-job, goal: { kind: job, role: safety, hazard: spike }, scene: near-miss }
      - { id: third-truck, goal: { kind: truck } }
      - { id: ask-for-colonel, goal: { kind: talk, role: sentry }, scene: sentry }
      - { id: sentry-chair, goal: { kind: chair, role: sentry }, scene: tick }
      - { id: find-colonel, goal: { kind: talk, role: colonel }, scene: colonel, do: [unlock: finder] }
      - { id: finder-job, goal: { kind: job, role: colonel, handset: finder }, scene: thorns }
      - { id: thorn-job, goal: { kind: job, role: colonel, hazard: thorn }, scene: dispatches }

  - id: figures
    pages: 9
    tasks:
      - { id: find-doctor, goal: { kind: talk, role: doctor }, scene: doctor }
      - { id: doctor-job, goal: { kind: job, role: doctor, size: long }, scene: specimen }
      - {
          id: specimen,
          goal: { kind: errand, role: statistician },
          scene: statistician,
          do: [unlock: lattice],
        }
      - {
          id: lattice-job,
          goal: { kind: job, role: statistician, size: long, handset: lattice },
          scene: billion,
        }
      - {
          id: ask-for-chaplain,
          goal: { kind: talk, role: third-witness },
          scene: pointing,
          do: [unlock: jacket],
        }
      - { id: baseline-survey, goal: { kind: survey, role: third-witness } }
      - {
          id: pointing-job,
          goal: { kind: job, role: third-witness, size: long, handset: lattice },
          scene: waved,
        }
      - { id: find-chaplain, goal: { kind: talk, role: chaplain }, scene: chaplain }
      - { id: maypole-job, goal: { kind: job, role: chaplain, hazard: maypole }, scene: sermon }

  - id: enquiries
    pages: 7
    tasks:
      - { id: fourth-truck, goal: { kind: truck } }
      - { id: ask-about-dog, goal: { kind: talk, role: dog-warden }, scene: dog }
      - { id: watchdog-job, goal: { kind: job, role: dog-warden, size: long, hazard: watchdog }, scene: heel }
      - { id: drawing, goal: { kind: visit, sight: drawings }, scene: drawing }
      - {
          id: find-interpreter,
          goal: { kind: talk, role: interpreter },
          scene: interpreter,
          do: [unlock: guards],
        }
      - { id: guard-job, goal: { kind: job, role: interpreter, hazard: guard }, scene: translation }
      - { id: second-power, goal: { kind: power } }
      - { id: tea-break, goal: { kind: talk, role: tea-maker }, scene: tea }
      - { id: tea-job, goal: { kind: job, role: tea-maker, size: long, hazard: spike }, scene: saucer }

  - id: property
    pages: 6
    tasks:
      - { id: ask-for-property, goal: { kind: talk, role: fourth-witness }, scene: queue }
      - {
          id: queue-job,
          goal: { kind: job, role: fourth-witness, size: long, handset: finder },
          scene: ticket,
          do: [unlock: marker-sight-2],
        }
      - { id: find-property, goal: { kind: talk, role: property }, scene: docket }
      - { id: property-chair, goal: { kind: chair, role: property }, scene: stocktake }

  - id: wednesday
    pages: 6
    tasks:
      - { id: ask-for-director, goal: { kind: talk, role: secretary }, scene: appointment }
      - { id: last-survey, goal: { kind: survey, role: secretary } }
      - { id: diary-job, goal: { kind: job, role: secretary, size: long, handset: meter }, scene: window }
      - { id: find-director, goal: { kind: talk, role: director }, scene: director }
      - { id: last-job, goal: { kind: job, role: director, size: long, hazard: guard }, scene: located }
      - { id: put-it-back, goal: { kind: visit, sight: hat, isDetour: true }, scene: datum }
      - {
          id: decide,
          goal: { kind: talk, role: director, until: total },
          scene: decision,
          do: [end: epilogue],
        }

oddments: 90
