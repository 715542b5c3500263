# Wordings that only the `test` split of version 1 has, beside the usual ones. A model that was trained on the shopper's
# words meets them first when it is scored. Do not train on them. The rules of phrases.yaml hold here too.
format: 1
wordings:
  request:
    any: ["I'm shopping around for {thing}.", "What have you got if I'm after {thing}?", "I've come for {thing}."]
  requirement:
    any: ["{thing} is essential", "{thing} is a must", "I require {thing}"]
  requirement_gift:
    any: ["{thing} is essential", "they require {thing}"]
  missed_requirement:
    any: ["I require {thing}", "{thing} is essential"]
  strong:
    any: ["{thing} is really what I'm after", "I feel strongly about getting {thing}", "I'm really keen on {want}"]
  strong_gift:
    any: ["they're really keen on {want}", "they feel strongly about getting {thing}"]
  mild:
    any: ["ideally I'd get {thing}", "I have a slight liking for {want}", "preferably I'd go for {want}"]
  mild_gift:
    any: ["ideally they'd get {thing}", "they have a slight liking for {want}"]
  wish:
    any: ["I'd be happy with {thing}", "I'm partial to {want}"]
  size:
    any: ["it must be a {size}", "I require a {size}"]
  size_own:
    any: ["it must be a {size}", "I require a {size}"]
  as_priorities:
    any: ["For starters, {clause}.", "To start with, {clause}."]
  as_guide:
    any: ["Given all that, {clause}.", "Right, then {clause}."]
  as_aside:
    any: ["One more thing, {clause}.", "Come to think of it, {clause}."]
  hedge:
    any: ["I might be mistaken.", "I guess so, anyway."]
  no_preference:
    any: ["I'm indifferent about the {label}.", "I'm not bothered about the {label}.", "I'm flexible on the {label}."]
  unsure:
    any: ["I'm undecided on the {label}.", "I've never thought about the {label}.", "I have no clue about the {label}."]
  budget_at_most:
    any: ["My ceiling is {money}.", "Anything within {money} works.", "I won't pay more than {money}."]
  budget_aside:
    any: ["my ceiling is {money}", "I won't pay more than {money}"]
  budget_below:
    any: ["It's too pricey.", "I can't afford it."]
  brand_avoids:
    any: ["I steer clear of {brands}.", "I refuse to buy {any_brand}."]
  brand_likes:
    any: ["I trust {brands}.", "I'm partial to {brands}."]
  great:
    any: ["{it} is spot on.", "{it} is terrific."]
  fair:
    any: ["{it} is adequate.", "{it} is not bad."]
  poor:
    any: ["{it} is disappointing.", "{it} is not for me."]
  unacceptable:
    any: ["{it} is off the table.", "{it} is unacceptable."]
  complaint:
    any: ["I dislike that it has {phrase}.", "I could do with avoiding {phrase}."]
  refusal:
    any: ["Enough with the questions, just suggest something."]
