format: 1
file: kites.csv
flags: {small_parts: 0, pet_hazard: 0}
definitions:
  kites:
    label: kite
    phrase: a kite
    attributes:
      - name: span
        label: wingspan
        source: Span
        kind: search
        scale: ordinal
        stocked: true
        values:
          - {name: short, phrase: a short wingspan, up_to: 120}
          - {name: long, phrase: a long wingspan}
      - name: frame
        label: frame
        source: text
        kind: credence
        guide: Carbon stays stiff in a gale.
        values:
          - {name: carbon, phrase: a carbon frame, matches: [carbon, graphite]}
          - {name: fiberglass, phrase: a fiberglass frame, matches: [fiberglass, glass fiber]}
      - name: color
        label: color
        source: Color
        kind: search
        values:
          - {name: red, phrase: a red sail, matches: [red]}
          - {name: green, phrase: a green sail, matches: [teal]}
          - {name: blue, phrase: a blue sail}
    essentials: [span]
    circumstances:
      - name: flying
        label: where it will be flown
        question: Where will you fly it?
        values:
          - {name: coast, says: I fly on a stormy beach., gift: They fly on a stormy beach., implies: {frame: carbon}}
          - {name: park, says: I am learning in the park., gift: They are learning in a park., implies: {frame: fiberglass}}
