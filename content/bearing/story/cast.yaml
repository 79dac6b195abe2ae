# A role is cast when a task first names it: the handiest Guide on the way, in one of its settings if there is one.
roles:
  quartermaster: { guide: 0 }
  wireless: { guide: 1 }
  cook: { settings: [village, town] }
  scientist: { settings: [summit, fields] }
  engineer: { settings: [fields, village] }
  safety: { settings: [fields, coast, summit] }
  colonel: { settings: [summit, coast] }
  doctor: { settings: [village, town] }
  statistician: { settings: [fields, forest] }
  chaplain: { settings: [village, town] }
  interpreter: { settings: [town, village] }
  property: { settings: [town, village] }
  director: { settings: [coast, village] }
  first-witness: { isExtra: true }
  second-witness: { isExtra: true }
  third-witness: { isExtra: true }
  fourth-witness: { isExtra: true }
  telephonist: { isExtra: true }
  sentry: { isExtra: true }
  dog-warden: { isExtra: true }
  secretary: { isExtra: true }

extras:
  anywhere: []
