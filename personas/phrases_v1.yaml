# What shoppers say from version 1. An entry here replaces the one of that name in phrases.yaml, whose rules hold here too.
# A circumstance is worded by its definition.
format: 1
wordings:
  # A wish carries its strength. {want} is "a mesh seat", or "at least a 5-year warranty".
  requires:
    any: ["It has to have {want}.", "It must have {want}.", "I need it to have {want}."]
  strong:
    any: ["I'd really like {want}.", "I really want {want}.", "It matters a lot to have {want}."]
  mild:
    any: ["It would be nice to have {want}.", "I'd lean toward {want}.", "I have a slight preference for {want}."]
  hedge:
    any: ["At least I think so.", "I could be wrong, though.", "Don't hold me to that."]
  takes_back:
    any: ["Seeing it, I was wrong about {phrase}.", "Forget what I said about {phrase}.", "I take back asking for {phrase}."]
  # {direction} is "firmer".
  direction:
    any: ["I'd want something {direction}.", "Do you have anything {direction}?", "It should be {direction} than that."]
  wonders:
    any: ["What does the {label} mean?", "I wonder what difference the {label} makes.", "Should I care about the {label}?"]
