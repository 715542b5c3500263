# What shoppers say from version 1. An entry here replaces the one of that name in phrases.yaml, whose rules hold here too.
# A circumstance is worded by its definition.
#
# - An entry ending in `_gift` takes the place of its namesake once they have said that it is a gift, and one ending in
#   `_own` once it is plain that it is not. The others must be true either way.
# - No verdict uses a word that could name an attribute, such as "look", "fit" or "cold": a complaint about it may follow.
format: 1
wordings:
  # Wishes are clauses, which the frames below make into sentences. Each says how much it matters, and no frame does.
  # {want} is "a mesh seat" or "at least a 5-year warranty", and {have} is "have", or "be" before "a queen size".
  requirement:
    any: ["it has to {have} {want}", "it must {have} {want}", "I have to have {want}"]
    plain: ["I need it to {have} {want}", "I definitely need {want}"]
    terse: ["it needs to {have} {want}", "I need {want}"]
    chatty: ["it's absolutely got to {have} {want}", "I simply must have {want}"]
    polite: ["I must insist on {want}", "it does need to {have} {want}"]
  requirement_gift:
    any: ["it has to {have} {want}", "it must {have} {want}", "they need {want}"]
    chatty: ["it's absolutely got to {have} {want}"]
    polite: ["it does need to {have} {want}"]
  strong:
    any: ["I'd really like {want}", "I really want {want}", "I'd much prefer {want}"]
    plain: ["I have a strong preference for {want}", "having {want} matters a lot to me"]
    terse: ["I strongly prefer {want}"]
    chatty: ["I'd absolutely love {want}", "I'm really hoping for {want}"]
    polite: ["I would very much like {want}", "it would mean a lot to have {want}"]
  strong_gift:
    any: ["they'd really like {want}", "they really want {want}", "they'd much prefer {want}"]
    chatty: ["they'd absolutely love {want}"]
    polite: ["they would very much like {want}"]
  mild:
    any: ["it would be nice to have {want}", "I'd lean toward {want}", "I have a slight preference for {want}"]
    plain: ["having {want} would be a bonus"]
    terse: ["I slightly prefer {want}"]
    chatty: ["it'd be kind of nice to have {want}", "I'm sort of leaning toward {want}"]
    polite: ["I would like {want} if possible", "having {want} would be nice"]
  mild_gift:
    any: ["it would be nice for them to have {want}", "they lean toward {want}", "they slightly prefer {want}"]
    polite: ["they would like {want} if possible"]
  # A wish whose strength they keep to themselves.
  wish:
    any: ["I'd like {want}", "I'd prefer {want}", "I'd go for {want}"]
    terse: ["I want {want}"]
    chatty: ["I've been picturing {want}"]
    polite: ["I would like {want}"]
  wish_gift:
    any: ["they'd like {want}", "they'd prefer {want}", "they'd go for {want}"]
  # A stocked size. {size} is "size US 10".
  size:
    any: ["I need a {size}", "it has to be a {size}", "I need it in {size}"]
  size_own:
    any: ["I take a {size}", "I'm a {size}", "I need a {size}"]
  size_gift:
    any: ["they take a {size}", "they're a {size}", "they need a {size}"]

  # Frames. {clause} is a wish, or a circumstance.
  as_answer:
    any: ["{clause}."]
    chatty: ["Oh, {clause}.", "Well, {clause}."]
  as_statement:
    any: ["{clause}."]
  as_priorities:
    any: ["For one thing, {clause}.", "Well, {clause}.", "Let's see, {clause}."]
    terse: ["{clause}.", "One thing: {clause}."]
    chatty: ["Now that you ask, {clause}.", "Ooh, good question, {clause}."]
    polite: ["Since you ask, {clause}."]
  as_guide:
    any: ["In that case, {clause}.", "Knowing that, {clause}.", "Good to know, then {clause}."]
    terse: ["Then {clause}.", "OK, {clause}."]
    chatty: ["Huh, now that you explain it, {clause}.", "Oh, that's good to know, so {clause}."]
    polite: ["Thank you for explaining, {clause}.", "That is helpful, so {clause}."]
  as_aside:
    any: ["Oh, and {clause}.", "Also, {clause}.", "By the way, {clause}."]
    chatty: ["Oh, and before I forget, {clause}.", "And while I think of it, {clause}."]
    polite: ["I should add that {clause}.", "If it helps, {clause}."]
  # Their own circumstance, when the thing is for someone else.
  as_beside_the_point:
    any: ["As for me, {clause}.", "Speaking for myself, {clause}."]
  as_quibble:
    any: ["But {clause}.", "Still, {clause}.", "{clause}, though."]
    chatty: ["The only thing is, {clause}."]
    polite: ["That said, {clause}."]
  as_complaint:
    any: ["{clause}.", "You see, {clause}."]
    chatty: ["The thing is, {clause}."]
  as_correction:
    any: ["Actually, {clause}.", "It turns out {clause}.", "On reflection, {clause}."]
  as_missed_requirement:
    any: ["{clause}.", "The problem is that {clause}.", "You see, {clause}."]
    polite: ["I'm afraid {clause}."]
  as_missed_size:
    any: ["{clause}, and it isn't available.", "{clause}, and I don't see one."]

  # This follows the wish that it is about.
  hedge:
    any: ["At least I think so.", "I could be wrong, though.", "Don't hold me to that."]
    terse: ["I think."]
    chatty: ["Well, I think so, anyway.", "Mind you, I might change my mind."]
    polite: ["I may be mistaken, though."]
  # The true wish follows.
  takes_back:
    any:
      - "Now that I see it, I was wrong about {phrase}."
      - "Forget what I said about {phrase}."
      - "I take back what I said about {phrase}."
    terse: ["I was wrong about {phrase}."]
    chatty: ["You know what, I've changed my mind about {phrase}."]
    polite: ["I'm sorry, I was mistaken when I asked for {phrase}."]
  # {direction} is "firmer". {phrase} is what they see, which the listing may have wrong.
  direction:
    any:
      - "It has {phrase}, and I'd want something {direction}."
      - "It comes with {phrase}, and I was hoping for something {direction}."
      - "I see it has {phrase}, but I'd prefer something {direction}."
    terse: ["Has {phrase}, want something {direction}."]
    chatty: ["The thing is, it's got {phrase}, and I was picturing something {direction}."]
    polite: ["It has {phrase}, and I would prefer something {direction}."]
  direction_gift:
    any:
      - "It has {phrase}, and they'd want something {direction}."
      - "I see it has {phrase}, but they'd prefer something {direction}."
  wonders:
    any:
      - "By the way, what should I know about the {label}?"
      - "I'm also wondering about the {label}."
      - "How should I decide on the {label}, by the way?"
    terse: ["What should I know about the {label}?"]
    chatty: ["Oh, and I'm curious about the {label}, what should I be going for?"]
    polite: ["Could you tell me more about the {label}, please?"]

  # These name the attribute, since a shopper may have passed over other parts of the question.
  no_preference:
    any:
      - "I have no preference on the {label}."
      - "I don't mind about the {label}."
      - "I don't really care about the {label}."
    terse: ["No preference on {label}.", "Don't care about {label}."]
    chatty: ["Oh, I'm really not fussy about the {label}.", "As for the {label}, it makes no difference to me."]
    polite: ["I have no particular wishes about the {label}, thank you."]
  no_preference_gift:
    any: ["They won't mind about the {label}.", "They have no preference on the {label}."]
  no_preference_named_gift:
    any: ["They won't mind about the {label}.", "They don't care about the {label}."]
  unsure:
    any: ["I'm not sure about the {label}.", "I don't know yet about the {label}.", "I haven't decided on the {label}."]
    terse: ["Not sure about {label}.", "No idea about {label}."]
    chatty: ["Hmm, good question, I'm really not sure about the {label}."]
    polite: ["I'm afraid I'm not sure about the {label}."]

  # The household's circumstances may follow these, so they say nothing of who else lives there.
  small_parts:
    any: ["I can't have small parts around my toddler.", "There's a toddler at home, so it can't have small parts."]
    terse: ["Toddler at home, no small parts."]
    chatty: ["Oh, I've got a toddler, so small parts are a no."]
    polite: ["No small parts, please, as I have a toddler."]
  pet_hazard:
    any: ["I have a pet, so I won't buy anything that could harm it.", "It can't be a hazard to pets."]
    terse: ["Nothing unsafe for pets."]
    chatty: ["Oh, I've got a pet, so I won't risk anything that could hurt it."]
    polite: ["Nothing that could harm my pet, please."]
  pet_hazard_complaint:
    any: ["It {flaw}, and I have a pet.", "I have a pet, and it {flaw}."]
  small_parts_complaint:
    any: ["It {flaw}, and I have a toddler.", "I have a toddler, and it {flaw}."]
  household_no_preference:
    any: ["Nothing at home rules anything out.", "I have no safety concerns at home for this."]
    terse: ["No safety concerns at home."]
    chatty: ["Oh, there's no safety issue at home to worry about."]
    polite: ["There are no safety concerns at home, thank you."]
  priorities_no_preference:
    any: ["Nothing in particular comes to mind.", "I can't think of anything else.", "Nothing really comes to mind."]
    terse: ["Nothing in particular.", "Nothing to add."]
    chatty: ["Hmm, nothing else comes to mind, really.", "You know, I can't think of anything just now."]
    polite: ["Nothing in particular comes to mind, thank you.", "I'm afraid I have nothing to add."]
  budget_aside:
    any: ["I can spend up to {money}", "my budget is {money} at most", "I can't go over {money}"]
  gift:
    any: ["It's a gift for someone.", "I'm buying it as a gift.", "It's a present for someone."]
    terse: ["It's a gift."]
    chatty: ["It's actually a present for someone.", "This one's going to be a gift, actually."]
    polite: ["It is meant as a gift."]
  gift_again:
    any: ["As I said, it's a gift.", "Remember, it's a gift.", "Well, it's a gift."]

  great:
    any: ["{it} is great.", "I really like {it}.", "{it} is a great match."]
    terse: ["Love {it}."]
    chatty: ["Ooh, {it} is lovely.", "Oh, {it} is really great."]
    polite: ["{it} is excellent, thank you.", "I like {it} very much."]
  poor:
    any: ["{it} is a poor match.", "{it} misses the mark.", "{it} isn't right."]
    terse: ["{it} is way off."]
    chatty: ["Hmm, {it} isn't what I had in mind.", "Oh, {it} is a bit of a miss."]
    polite: ["I'm afraid {it} isn't right.", "I'm sorry, but {it} is rather far off."]
  # They are dismayed by a product that breaks a limit or misses a requirement.
  unacceptable:
    any: ["{it} is out of the question.", "Oh no, I can't buy {it}.", "Ugh, I have to rule out {it}."]
    terse: ["{it} is out.", "Can't buy {it}."]
    chatty: ["Oh dear, there's no way I can get {it}.", "Yikes, {it} is a non-starter."]
    polite: ["Oh dear, I can't accept {it}.", "I'm sorry, but {it} is simply not an option."]
  complaint_gift:
    any: ["They wouldn't like {phrase}.", "They wouldn't want {phrase}.", "It has {phrase}, which they don't like."]
  quibble_gift:
    any: ["They wouldn't be keen on {phrase}, though.", "But they'd rather not have {phrase}."]
