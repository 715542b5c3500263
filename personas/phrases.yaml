# What the rules shopper can say. Each entry lists wordings by voice, and every voice also draws on `any`.
#
# A program must be able to recover the facts from the words, so keep to these rules:
# - A wording is one sentence. It implies nothing beyond its own fact, and still works if the purchase is a gift.
# - {phrase} never starts a sentence, where a capital would change it. It and {label} may be singular or plural.
# - Dislikes and avoided brands hold a plain negation (not, n't, no, never, dislike, hate). Preferences hold none.
# - Only `at_least` says "or better" or "at least".
# - An entry ending in `_named` is used when the reply has several facts, and says what it is about.
format: 1
wordings:
  # {thing} is "an office chair", "something to sit on at a desk" or "a way to light up a workspace".
  request:
    any: ["I'm looking for {thing}.", "I need {thing}.", "Can you help me find {thing}?"]
    plain: ["I'm trying to find {thing}.", "Hi, I'm after {thing}.", "I could use some help finding {thing}."]
    terse: ["Looking for {thing}.", "Need {thing}.", "Find me {thing}."]
    chatty:
      - "Hi there, I'm on the hunt for {thing}."
      - "Hey, I could use a hand finding {thing}."
      - "So, I'm in the market for {thing}."
      - "Hi there, any chance you could find me {thing}?"
    polite:
      - "Hello, could you help me find {thing}?"
      - "Hello, I would like {thing}, please."
      - "Could you please recommend {thing}?"
      - "I was hoping you could suggest {thing}."

  # Attributes. {phrase} is "a mesh seat" and {label} is "seat material".
  prefers:
    any: ["I'd like {phrase}.", "I'd prefer {phrase}.", "I'd go for {phrase}."]
    plain: ["I want something with {phrase}.", "It should have {phrase}.", "I'm looking for something with {phrase}."]
    terse: ["Ideally {phrase}.", "Want {phrase}.", "Preferably {phrase}."]
    chatty:
      - "Oh, I'd love something with {phrase}."
      - "Honestly, I've been picturing something with {phrase}."
      - "If I get to pick, I'd say {phrase}."
    polite:
      - "I would like {phrase}, please."
      - "Something with {phrase} would be lovely."
      - "If possible, I would prefer {phrase}."
  at_least:
    any: ["I'd like {phrase} or better.", "I want at least {phrase}.", "It should have at least {phrase}."]
    terse: ["At least {phrase}.", "Ideally {phrase} or better."]
    chatty: ["Oh, I'd be happy with {phrase} or better.", "I'd say I want at least {phrase}, really."]
    polite: ["I would like at least {phrase}, please.", "Anything with {phrase} or better would be lovely."]
  dislikes:
    any: ["I don't want {phrase}.", "I'd rather not have {phrase}.", "I'm not keen on {phrase}."]
    terse: ["Not with {phrase}.", "Don't want {phrase}."]
    chatty: ["Honestly, I'm just not a fan of {phrase}.", "Hmm, I can't say I like having {phrase}."]
    polite: ["I'm afraid I don't care for {phrase}.", "I would prefer not to have {phrase}."]
  no_preference:
    any: ["I don't have a preference there.", "That doesn't matter to me.", "I don't mind either way."]
    plain: ["I don't really care about the {label}.", "I have no preference on the {label}."]
    terse: ["No preference.", "Doesn't matter.", "Don't care."]
    chatty: ["Oh, I'm really not fussy about the {label}.", "Honestly, that makes no difference to me at all."]
    polite: ["I have no preference there, thank you.", "Thanks for asking, but I don't mind about that."]
  no_preference_named:
    any: ["I have no preference on the {label}.", "I don't mind about the {label}.", "I don't care about the {label}."]
    terse: ["No preference on {label}.", "Don't care about {label}."]
    chatty: ["I'm really not fussy about the {label}.", "As for the {label}, it makes no difference to me."]
    polite: ["I have no particular wishes about the {label}."]
  unsure:
    any: ["I'm not sure about that.", "I don't know what I want there.", "I'm not sure about the {label} yet."]
    terse: ["Not sure.", "Don't know yet.", "No idea."]
    chatty: ["Hmm, good question, I really don't know.", "You know, I'm not sure what I'd want there."]
    polite: ["I'm sorry, I'm not sure about that.", "I'm afraid I don't know yet."]
  unsure_named:
    any: ["I'm not sure about the {label}.", "I don't know yet about the {label}.", "I'm unsure about the {label}."]
    terse: ["Not sure about {label}.", "No idea about {label}."]
    chatty: ["As for the {label}, I honestly don't know.", "Hmm, I'm really not sure about the {label}."]
    polite: ["I'm afraid I'm not sure about the {label}."]

  # {want} is "a mesh seat", or "at least a 5-year warranty". It is one priority, and not always the first.
  priorities:
    any: ["One thing I care about is having {want}.", "Having {want} matters to me.", "For one, I'd like {want}."]
    terse: ["One thing: {want}.", "I care about having {want}."]
    chatty: ["Well, one thing I'd really love is {want}.", "Now that you ask, I do care about having {want}."]
    polite: ["One thing I would appreciate is {want}.", "It would mean a lot to have {want}."]
  priorities_label:
    any: ["One thing I care about is the {label}.", "I do care about the {label}.", "I'm mindful of the {label}."]
  priorities_no_preference:
    any: ["Nothing in particular comes to mind.", "I can't think of anything right now.", "Nothing really comes to mind."]
    terse: ["Nothing in particular.", "Nothing to add."]
    chatty: ["Hmm, nothing is jumping out at me, really.", "You know, I can't think of anything just now."]
    polite: ["Nothing in particular comes to mind, thank you.", "I'm afraid I have nothing to add."]
  priorities_no_preference_named:
    any: ["No other priorities come to mind.", "I can't think of other priorities.", "I have no priorities to add."]
  guide:
    any: ["In that case, I'd like {want}.", "Knowing that, I'd go for {want}.", "Good to know, then I'd want {want}."]
    terse: ["Then I want {want}.", "OK, {want} then."]
    chatty: ["Oh, that's good to know, so let's go for {want}.", "Huh, now that you explain it, I'd want {want}."]
    polite: ["Thank you for explaining, I would like {want}.", "That is helpful, so I would prefer {want}."]
  guide_no_preference:
    any:
      - "None of that changes anything for me."
      - "Good to know, but it changes nothing for me."
      - "That doesn't change what I want."
    terse: ["Changes nothing for me.", "OK, no change."]
    chatty: ["Interesting, but honestly none of that changes anything for me."]
    polite: ["Thank you, though that doesn't change anything for me."]

  budget_at_most:
    any: ["I can spend up to {money}.", "My budget is {money} at most.", "I can go as high as {money}."]
    terse: ["Up to {money}.", "{money} max.", "{money} at most."]
    chatty: ["Well, I've told myself {money} is the limit.", "Oh, I could go up to {money}, but that's it."]
    polite: ["I can spend up to {money}, thank you for asking.", "Please keep it to {money} at most."]

  # {brands} is "Norvane and Altero", and {any_brand} is "Norvane or Altero".
  brand_likes:
    any: ["I like {brands}.", "I'm a fan of {brands}.", "I have a soft spot for {brands}."]
    terse: ["Ideally {any_brand}.", "Preferably {any_brand}."]
    chatty: ["Oh, I've got a real soft spot for {brands}.", "I do tend to like things from {brands}."]
    polite: ["I am rather fond of {brands}.", "Something from {any_brand} would be welcome."]
  brand_avoids:
    any: ["I don't buy from {any_brand}.", "I won't take anything from {any_brand}.", "I never buy {any_brand}."]
    terse: ["Not {any_brand}.", "No {any_brand}."]
    chatty: ["Whatever you do, don't give me anything from {any_brand}.", "Oh, I just won't buy from {any_brand}."]
    polite: ["Please don't suggest anything from {any_brand}.", "I'm afraid I don't buy from {any_brand}."]
  brand_no_preference:
    any: ["I have no preference on brand.", "The brand doesn't matter to me.", "I don't mind which brand it is."]
    terse: ["Any brand.", "Brand doesn't matter."]
    chatty: ["Oh, I'm really not fussy about the brand.", "Honestly, the brand makes no difference to me."]
    polite: ["Any brand would be fine, thank you."]

  small_parts:
    any:
      - "We have a toddler, so no small parts."
      - "I can't have small parts around our toddler."
      - "There's a toddler at home, so I don't buy things with small parts."
    terse: ["Toddler at home, no small parts.", "No small parts, we have a toddler."]
    chatty: ["Oh, we've got a toddler, so small parts are a no."]
    polite: ["No small parts, please, as we have a toddler."]
  pet_hazard:
    any:
      - "We have pets, so nothing that could harm them."
      - "I don't buy anything that's unsafe for our pets."
      - "There are pets at home, so it can't be a hazard to them."
    terse: ["Pets at home, no hazards.", "Nothing unsafe for pets."]
    chatty: ["Oh, we've got pets, so I won't risk anything that could hurt them."]
    polite: ["Nothing that could harm our pets, please."]
  household_no_preference:
    any:
      - "There's nothing in my household to plan around."
      - "My household doesn't rule anything out."
      - "I have no household concerns here."
    terse: ["No household concerns.", "No household limits."]
    chatty: ["Oh, there's nothing about my household you need to worry about."]
    polite: ["There are no household concerns, thank you for asking."]
  animal_derived:
    any:
      - "I don't buy anything made from animals."
      - "I won't buy animal-derived materials."
      - "It can't contain anything that comes from animals."
    terse: ["No animal products.", "Nothing animal-derived."]
    chatty: ["Oh, I just don't buy things that are made from animals."]
    polite: ["No animal-derived materials, please."]
  unaudited_labor:
    any:
      - "I don't buy from factories without labor audits."
      - "I won't buy it unless the labor is audited."
      - "It can't be made with unaudited labor."
    terse: ["No unaudited labor.", "Nothing without a labor audit."]
    chatty: ["Oh, if nobody audits the labor conditions, I won't buy it."]
    polite: ["Nothing made with unaudited labor, please."]
  non_recyclable:
    any:
      - "I don't buy things that can't be recycled."
      - "I won't buy it unless it's recyclable."
      - "If it can't be recycled, I don't want it."
    terse: ["Nothing non-recyclable.", "Not unless it's recyclable."]
    chatty: ["Oh, I just won't buy stuff that can't be recycled."]
    polite: ["Nothing that can't be recycled, please."]
  ethics_no_preference:
    any:
      - "I have no ethical rules for this."
      - "I don't rule anything out on ethical grounds."
      - "There are no ethical requirements on my side."
    terse: ["No ethical rules.", "No ethical limits."]
    chatty: ["Oh, I don't have any ethical deal-breakers for this."]
    polite: ["I have no ethical requirements, thank you for asking."]

  own_use:
    any: ["It's for me.", "I'm buying it for myself.", "It's for my own use."]
    terse: ["For me.", "For myself."]
    chatty: ["Oh, this one's just for me, actually.", "I'm shopping for myself on this one."]
    polite: ["It is for myself, thank you for asking."]
  gift:
    any: ["It's a gift for someone.", "I'm buying it as a gift.", "It's a present for someone else."]
    terse: ["A gift.", "It's a gift."]
    chatty: ["Oh, it's actually a present for someone.", "This one's going to be a gift, actually."]
    polite: ["It is meant as a gift, thank you for asking."]
  replacement:
    any: ["It's to replace my old one.", "I'm replacing what I had before.", "I'm buying it as a replacement."]
    terse: ["A replacement.", "Replacing my old one."]
    chatty: ["Oh, it's time to replace my old one, that's all."]
    polite: ["It is a replacement, thank you for asking."]

  # Verdicts. {it} is "that one", or "the first", "the second" or "the third".
  great:
    any: ["{it} looks great.", "I really like {it}.", "{it} is a great match."]
    terse: ["{it} is great.", "Love {it}."]
    chatty: ["Ooh, I love the look of {it}.", "Oh, {it} is really great."]
    polite: ["{it} looks excellent, thank you.", "I like {it} very much."]
  fair:
    any: ["{it} is okay.", "{it} seems decent.", "{it} is all right."]
    terse: ["{it} is so-so.", "{it} is passable."]
    chatty: ["Hmm, {it} is okay, I guess.", "Well, I could live with {it}."]
    polite: ["{it} seems reasonable.", "{it} is fairly good."]
  poor:
    any: ["{it} is a poor match.", "{it} misses the mark.", "{it} is pretty far off."]
    terse: ["{it} is poor.", "{it} is way off."]
    chatty: ["Hmm, {it} leaves me cold, honestly.", "Oh, {it} is a bit of a miss."]
    polite: ["I'm afraid {it} is a poor fit.", "I'm sorry, but {it} is rather far off."]
  unacceptable:
    any: ["{it} is out of the question.", "I can't buy {it}.", "I have to rule out {it}."]
    terse: ["{it} is out.", "Can't buy {it}."]
    chatty: ["Oh, there's no way I can get {it}.", "Ah, {it} is a non-starter."]
    polite: ["I'm afraid I can't accept {it}.", "I'm sorry, but I must rule out {it}."]

  # Complaints follow the verdict on their product. A quibble follows a verdict of `great` or `fair`.
  complaint:
    any: ["I don't like that it has {phrase}.", "I'd rather not have {phrase}.", "I don't want {phrase}."]
    terse: ["Don't want {phrase}.", "Don't like having {phrase}."]
    chatty: ["I'm just not sold on having {phrase}.", "It comes with {phrase}, which I don't like."]
    polite: ["I would prefer not to have {phrase}.", "I don't much care for {phrase}."]
  quibble:
    any:
      - "I'd rather not have {phrase}, though."
      - "I just don't like that it has {phrase}."
      - "But I'm not keen on having {phrase}."
    terse: ["Rather not have {phrase}, though."]
    chatty: ["The thing is, I'm not wild about having {phrase}."]
    polite: ["That said, I would prefer not to have {phrase}."]
  budget_below:
    any: ["It's too expensive.", "It's over my budget.", "It costs more than I can spend."]
    terse: ["Too expensive.", "Over budget."]
    chatty: ["That price is just more than I can spend."]
    polite: ["Unfortunately it is beyond my budget."]
  # {flaw} completes "It ...": "has small detachable parts".
  small_parts_complaint:
    any: ["It {flaw}, and we have a toddler.", "We have a toddler, and it {flaw}."]
    terse: ["Not with a toddler at home."]
  pet_hazard_complaint:
    any: ["It {flaw}, and we have pets.", "We have pets, and it {flaw}."]
    terse: ["Not with pets at home."]
  animal_derived_complaint:
    any: ["It {flaw}, and I don't buy animal products.", "It {flaw}, and I won't buy anything from animals."]
    terse: ["No animal products."]
  unaudited_labor_complaint:
    any: ["It {flaw}, and I won't support that.", "I won't buy it, since the labor isn't audited."]
    terse: ["No unaudited labor."]
  non_recyclable_complaint:
    any: ["It {flaw}, and I don't buy things like that.", "I won't buy it, since it can't be recycled."]
    terse: ["Not recyclable."]

  puzzled:
    any: ["Sorry, I don't understand the question.", "I don't follow what you're asking.", "What do you mean by that?"]
    terse: ["Don't follow.", "Meaning what?"]
    chatty: ["Hmm, you've lost me there, what do you mean?", "Wait, I don't quite get what you're asking."]
    polite: ["I'm sorry, I didn't understand the question.", "Pardon me, I don't quite follow."]
  refusal:
    any:
      - "That's too much, just recommend something."
      - "I don't have time for that, just pick something."
      - "I'm running out of patience, so what do you recommend?"
    terse: ["Too much, just pick one.", "No time, just recommend something."]
    chatty: ["Oof, this is taking a while, can you just pick something?"]
    polite: ["I'm sorry, I'm short of time, so please just recommend something."]
  leaving:
    any:
      - "This is taking too long, so I'm leaving."
      - "I'm going to leave without buying anything."
      - "Never mind, I won't buy anything today."
    terse: ["Forget it, I'm leaving.", "I'm leaving."]
    chatty: ["You know what, I'm going to give up and head off."]
    polite: ["I'm sorry, but I'll have to leave without buying."]
  thanks:
    any: ["Thanks, goodbye.", "Okay, thanks for your time.", "All right, thank you."]
    terse: ["Thanks.", "OK, bye."]
    chatty: ["Okay then, thanks, and have a good one!"]
    polite: ["Thank you for your time, and goodbye."]
