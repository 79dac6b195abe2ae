bearing:
  bench:
    name: Bench
    sit: Sit for a while
    get-up: Get up
    inscription:
      0: Provided by the Expedition, for the use of staff who are thinking.
      1: In memory of Petros, who never saw the point of this view.
      2: For Agathe, who walked up here every day to get away from Nikos.
      3: For Nikos, who knew exactly where she was.
      4: Erected by public subscription. The public has since asked for it back.
      5: This bench is 1.80 m long. It has been checked twice.
      6: To the unknown surveyor, who was about here.
      7: She said that she would be five minutes.
      8: Presented by the Ministry of Tourism, in the hope of some.
      9: Wet paint, 1987.
      10: For Dimitra, who loved this place, and would like you to take your feet off.
      11: On this spot, on the ninth of May, the committee adjourned.
