# What shoppers say from version 1. An entry here replaces the one of that name in phrases.yaml, whose rules hold here too.
# A circumstance is worded by its definition.
#
# - An entry ending in `_gift` takes the place of its namesake once they have said that it is a gift, and one ending in
#   `_own` once it is plain that it is not. The others must be true either way.
# - No verdict uses a word that could name an attribute, such as "look", "fit" or "cold": a complaint about it may follow.
format: 1
wordings:
  # Wishes are clauses, which the frames below make into sentences. Each says how much it matters, and no frame does.
  # {want} is "a mesh seat" or "at least a 5-year warranty", and {thing} is "something with a mesh seat". {have} is
  # "have", or "be" before "a queen size". No wording has the shopper "having" it: it may be "a wide neck".
  # {bare} is {want} without its article.
  requirement:
    any: ["it has to {have} {want}", "it must {have} {want}", "I need {thing}"]
    plain: ["I need it to {have} {want}", "it definitely has to {have} {want}"]
    terse: ["need {bare}", "must be {bare}"]
    chatty: ["it's absolutely got to {have} {want}", "it simply must {have} {want}"]
    polite: ["I must insist on {thing}", "it does need to {have} {want}"]
  requirement_gift:
    any: ["it has to {have} {want}", "it must {have} {want}", "they need {thing}"]
    chatty: ["it's absolutely got to {have} {want}"]
    polite: ["it does need to {have} {want}"]
  # Why they rule a product out. Here "it must have" would sound like a guess about that product.
  missed_requirement:
    any: ["I need {thing}", "I can only consider {thing}", "what I need is {thing}"]
    polite: ["I do need {thing}"]
  missed_requirement_gift:
    any: ["they need {thing}", "I can only consider {thing}", "what they need is {thing}"]
  strong:
    any: ["I'd really like {thing}", "I really want it to {have} {want}", "I'd much prefer {want}"]
    plain: ["I have a strong preference for {want}", "I'd really like it to {have} {want}"]
    terse: ["really want {bare}", "strongly prefer {bare}"]
    chatty: ["I'd absolutely love {thing}", "I'm really hoping for {thing}"]
    polite: ["I would very much like {thing}", "I would really like it to {have} {want}"]
  strong_gift:
    any: ["they'd really like {thing}", "they really want {thing}", "they'd much prefer {want}"]
    chatty: ["they'd absolutely love {thing}"]
    polite: ["they would very much like {thing}"]
  mild:
    any: ["{thing} would be nice", "I'd lean toward {want}", "I have a slight preference for {want}"]
    plain: ["{thing} would be a bonus"]
    terse: ["preferably {bare}", "ideally {bare}"]
    chatty: ["it'd be kind of nice to get {thing}", "I'm sort of leaning toward {want}"]
    polite: ["I would like {thing} if possible", "it would be nice to find {thing}"]
  mild_gift:
    any: ["{thing} would be nice for them", "they lean toward {want}", "they slightly prefer {want}"]
    polite: ["they would like {thing} if possible"]
  # A wish whose strength they keep to themselves.
  wish:
    any: ["I'd like {thing}", "I'd prefer {want}", "I'd go for {want}"]
    terse: ["want {bare}"]
    chatty: ["I've been picturing {thing}"]
    polite: ["I would like it to {have} {want}"]
  wish_gift:
    any: ["they'd like {thing}", "they'd prefer {want}", "they'd go for {want}"]
  # A stocked size. {size} is "size US 10" or "size small frame".
  size:
    any: ["I need a {size}", "it has to be a {size}", "I need it in a {size}"]
    terse: ["{size}"]
  size_own:
    terse: ["{size}"]
    any: ["I take a {size}", "I need a {size}", "I need it in a {size}"]
  size_gift:
    any: ["they take a {size}", "they need a {size}", "they need it in a {size}"]
  missed_size:
    any: ["I need a {size}", "it has to be a {size}", "I need it in a {size}"]
  missed_size_gift:
    any: ["they take a {size}", "they need a {size}"]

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
    any: ["In that case, {clause}.", "Knowing that, {clause}.", "Now that I know that, {clause}."]
    terse: ["Then {clause}.", "OK, {clause}."]
    chatty: ["Huh, now that you explain it, {clause}.", "Oh, in that case {clause}."]
    polite: ["Thank you for explaining. In that case, {clause}.", "That is helpful. Knowing that, {clause}."]
  as_aside:
    any: ["Oh, and {clause}.", "Also, {clause}.", "By the way, {clause}."]
    chatty: ["Oh, and before I forget, {clause}.", "And while I think of it, {clause}."]
    polite: ["I should add that {clause}.", "If it helps, {clause}."]
  # Their own circumstance, when the thing is for someone else.
  as_beside_the_point:
    any: ["For what it's worth, {clause}.", "In my own case, {clause}."]
  # A circumstance that they have already told in this visit.
  as_repeated:
    any: ["As I said, {clause}.", "Like I said, {clause}."]
    polite: ["As I mentioned, {clause}."]
  as_quibble:
    any: ["But {clause}.", "Still, {clause}.", "The only thing is, {clause}."]
    chatty: ["Mind you, {clause}."]
    polite: ["That said, {clause}."]
  as_complaint:
    any: ["For one thing, {clause}.", "For a start, {clause}."]
    terse: ["{clause}."]
  as_correction:
    any: ["Actually, {clause}.", "It turns out {clause}.", "On reflection, {clause}."]
  as_missed_requirement:
    any: ["{clause}.", "You see, {clause}."]
    chatty: ["The thing is, {clause}."]
    polite: ["I'm afraid {clause}."]
  as_missed_size:
    any: ["{clause}, and that isn't available.", "{clause}, and that isn't on offer."]

  # This follows the wish that it is about.
  hedge:
    any: ["At least I think so.", "I could be wrong, though.", "Don't hold me to that, though."]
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
  # These are clauses too. {direction} is "firmer". {phrase} is what they see, which the listing may have wrong.
  direction:
    any:
      - "it has {phrase}, and I'd want something {direction}"
      - "it comes with {phrase}, and I was hoping for something {direction}"
      - "I see it has {phrase}, and I'd prefer something {direction}"
    terse: ["it has {phrase}, I want something {direction}"]
    chatty: ["it's got {phrase}, and I was picturing something {direction}"]
    polite: ["it has {phrase}, and I would prefer something {direction}"]
  direction_gift:
    any:
      - "it has {phrase}, and they'd want something {direction}"
      - "I see it has {phrase}, and they'd prefer something {direction}"
  wonders:
    any:
      - "By the way, what should I go for when it comes to the {label}?"
      - "I'm also wondering how to choose the {label}."
      - "How should I decide on the {label}, by the way?"
    terse: ["How do I choose the {label}?"]
    chatty: ["Oh, and I'm curious about the {label}, what should I be going for?"]
    polite: ["Also, could you explain how to choose the {label}, please?"]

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
    any: ["It {flaw}, and I have a pet.", "It {flaw}, and I won't risk that with my pet."]
  pet_hazard_complaint_gift:
    any: ["It {flaw}, and my pet would be around it.", "It {flaw}, and my pet could get at it."]
  small_parts_complaint:
    any: ["It {flaw}, and I have a toddler.", "It {flaw}, and I won't risk that with my toddler."]
  small_parts_complaint_gift:
    any: ["It {flaw}, and my toddler would be around it.", "It {flaw}, and my toddler could get at it."]
  animal_derived_complaint:
    any: ["It {flaw}, and I don't buy animal products.", "It {flaw}, and I won't buy anything from animals."]
  unaudited_labor_complaint:
    any: ["It {flaw}, and I won't support that.", "It {flaw}, and I don't buy things made that way."]
  non_recyclable_complaint:
    any: ["It {flaw}, and I don't buy things like that.", "It {flaw}, and I won't buy what can't be recycled."]
  household_no_preference:
    any: ["Nothing at home rules anything out.", "There's nothing I need to rule out for my household."]
    terse: ["No household restrictions."]
    chatty: ["Oh, my household doesn't rule anything out."]
    polite: ["I have no household restrictions for this, thank you."]
  # They have by then said all that they can.
  priorities_no_preference:
    any: ["Nothing else comes to mind.", "I can't think of anything else.", "I have nothing more to add."]
    terse: ["Nothing else.", "Nothing to add."]
    chatty: ["Hmm, nothing else comes to mind, really.", "You know, I can't think of anything else just now."]
    polite: ["Nothing else comes to mind, thank you.", "I'm afraid I have nothing to add."]
  # It may be a dog bed, so none of these is "It's for me".
  own_use:
    any: ["I'm shopping for myself.", "It's not a gift, I'm shopping for myself.", "I'm just shopping for myself."]
    terse: ["Shopping for myself."]
    chatty: ["Oh, I'm shopping for myself this time."]
    polite: ["I am shopping for myself, thank you."]
  budget_aside:
    any: ["I can spend up to {money}", "my budget is {money} at most", "I can't go over {money}"]
  gift:
    any: ["It's a gift for someone.", "I'm buying it as a gift.", "It's a present for someone."]
    terse: ["It's a gift."]
    chatty: ["It's actually a present for someone.", "This one's going to be a gift, actually."]
    polite: ["It is meant as a gift."]
  gift_again:
    any: ["As I said, it's a gift.", "Again, it's a gift.", "Well, it's a gift."]

  great:
    any: ["{it} is great.", "I really like {it}.", "{it} is a great match."]
    terse: ["Love {it}."]
    chatty: ["Ooh, {it} is lovely.", "Oh, {it} is really great."]
    polite: ["{it} is excellent, thank you.", "I like {it} very much."]
  # A complaint follows these.
  great_but:
    any: ["{it} is great overall.", "I like {it} a lot on the whole.", "Overall, {it} is a great match."]
    chatty: ["Ooh, {it} is lovely on the whole."]
    polite: ["{it} is excellent in most ways.", "On the whole I like {it} very much."]
  poor:
    any: ["{it} is a poor match.", "{it} misses the mark.", "{it} isn't right."]
    terse: ["{it} is way off."]
    chatty: ["Hmm, {it} isn't what I had in mind.", "Oh, {it} is a bit of a miss."]
    polite: ["I'm afraid {it} isn't right.", "I'm sorry, but {it} is rather far off."]
  # They are dismayed by a product that breaks a limit or misses a requirement.
  unacceptable:
    any: ["{it} is out of the question.", "Oh no, I can't buy {it}.", "I have to rule {it} out."]
    plain: ["Ugh, I can't buy {it}."]
    terse: ["{it} is out.", "Can't buy {it}."]
    chatty: ["Oh dear, there's no way I can get {it}.", "Yikes, {it} is a non-starter."]
    polite: ["Oh dear, I can't accept {it}.", "I'm sorry, but {it} is simply not an option."]
  # A dislike follows its verdict, and a quibble one of `great` or `fair`. A shortfall is a grade that is too low.
  complaint:
    any: ["I don't like that it has {phrase}.", "I don't want anything with {phrase}.", "I'm not keen on {phrase}."]
    terse: ["Don't want {phrase}."]
    chatty: ["I'm just not sold on {phrase}.", "It comes with {phrase}, which I don't like."]
    polite: ["I would prefer something without {phrase}.", "I don't much care for {phrase}."]
  complaint_gift:
    any: ["They wouldn't like {phrase}.", "They wouldn't want {phrase}.", "It has {phrase}, which they don't like."]
  quibble:
    any:
      - "I'm not keen on {phrase}, though."
      - "I just don't like that it has {phrase}."
      - "But I'd rather it didn't have {phrase}."
    terse: ["Not keen on {phrase}, though."]
    chatty: ["The only thing is, I'm not a fan of {phrase}."]
    polite: ["That said, I don't much care for {phrase}."]
  quibble_gift:
    any: ["They wouldn't be keen on {phrase}, though.", "But they wouldn't much like {phrase}."]
  shortfall:
    any:
      - "I don't want to settle for {phrase}"
      - "I'd rather not settle for {phrase}"
      - "I'm not happy with {phrase}"
  shortfall_gift:
    any: ["I don't want them to settle for {phrase}", "they wouldn't be happy with {phrase}"]

  # None of these says "too much", which after a look would be about the price.
  refusal:
    any:
      - "This is taking too long, just recommend something."
      - "I don't have time for that, just pick something."
      - "I'm running out of patience, so what do you recommend?"
    terse: ["No time, just recommend something."]
    chatty: ["Oof, this is taking a while, can you just pick something?"]
    polite: ["I'm sorry, I'm short of time, so please just recommend something."]

  # These come first in the answer to a yes-or-no question.
  "yes":
    any: ["Yes."]
    terse: ["Yes.", "Yep."]
    chatty: ["Oh yes.", "Yeah!"]
  "no":
    any: ["No."]
    terse: ["No.", "Nope."]
    chatty: ["Oh, no.", "Nope!"]

  # Replies to words that ask about no topic. A greeting gets the request again.
  small_talk:
    any: ["Okay.", "All right.", "Sure, go on."]
    terse: ["OK.", "Go on."]
    chatty: ["Ha, all right then!", "Sure, go ahead!"]
    polite: ["Very well, thank you."]
  unlisted:
    any: ["That isn't something I'm choosing by.", "That doesn't come into it for me."]
    terse: ["Not a factor."]
    chatty: ["Oh, that doesn't really come into it for me."]
    polite: ["Thank you, but that isn't something I am choosing by."]
  which_of_two:
    any: ["Do you mean {one}, or {other}?", "Are you asking about {one}, or about {other}?"]
    terse: ["Meaning {one}, or {other}?"]
    polite: ["I'm sorry, do you mean {one}, or {other}?"]

  # Habits of speech, which now and then frame a reply. They state no fact. A style without an entry has none.
  habit_of_novice:
    any: ["{reply} I hope that makes sense.", "{reply} Is that how you put it?", "Um, let me see. {reply}"]
  habit_of_expert:
    any: ["{reply} I've looked into it.", "{reply} I've read up on this.", "Let me be specific. {reply}"]
  habit_of_chatty:
    any: ["{reply} You ask such good questions!", "{reply} I could go on and on, ha!", "Ooh, let me tell you. {reply}"]
  habit_of_fickle:
    any: ["Hmm, wait, let me think. {reply}", "{reply} So many choices!", "Oh, decisions, decisions. {reply}"]
  habit_of_hurried:
    any: ["{reply} Next?", "{reply} Keep going.", "{reply} Come on."]
  habit_of_overconfident:
    any: ["{reply} Trust me.", "{reply} No doubt about it.", "{reply} Obviously."]
