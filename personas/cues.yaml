# How a lasting preference comes up in a past conversation, and how it is asked about. All of it is model-written.
# `train` and `validation` use the wordings under `train`, and `test` those under `test`. [a|b] is a choice.
format: 1

# For each value, words that follow a product, as in "a sofa in black". `hints` say the same without naming it:
# the first is for train and the second for test. `signs` are the words that name it in an open answer.
topics:
  color:
    named: in {}
    values:
      black: {hints: [the color of a moonless night, as dark as a raven's wing]}
      white: {hints: [the color of fresh snow, as pale as a glass of milk]}
      gray: {hints: [the color of an overcast sky, the shade of cold ash], signs: [gray, grey]}
      blue: {hints: [the color of the open sea, the shade of a cloudless June sky]}
      green: {hints: [the color of a pine forest, the shade of new spring leaves]}
      red: {hints: [the color of a ripe tomato, the shade of a fire engine]}
      beige: {hints: [the color of desert dunes, the shade of a bowl of oatmeal]}
      brown: {hints: [the color of roasted cocoa beans, the shade of freshly dug earth]}
  material:
    named: made of {}
    values:
      aluminum: {hints: [made of the light metal of soda cans, in the same metal as kitchen foil], signs: [aluminum, aluminium]}
      bamboo: {hints: [made from what pandas eat, spun from that giant hollow grass]}
      brass: {hints: [made of the same metal as a trumpet, in the golden alloy of a ship's bell]}
      canvas: {hints: [made of the cloth that painters paint on, cut from the stuff of old sails and tents]}
      carbon fiber: {hints: [made of the dark weave of racing cars, in the featherweight composite of a pro's bicycle]}
      cast iron: {hints: [made of the heavy metal of an old stove, poured from the same stuff as a manhole cover]}
      ceramic: {hints: [made of what comes out of a potter's kiln, in glazed and fired clay]}
      copper: {hints: [made of the metal of old pennies, in the metal that clads the Statue of Liberty]}
      cotton: {hints: [made from the same plant as a plain T-shirt, spun from those fluffy bolls that grow in fields]}
      fabric: {hints: [covered in plain soft cloth, finished in an ordinary woven textile]}
      glass: {hints: [made of the same stuff as a windowpane, blown from the same stuff as a wine bottle]}
      leather: {hints: [made of the same stuff as a good saddle, cut from tanned hide]}
      magnesium: {hints: [made of the metal that burns so brightly in chemistry class, in the metal that is element twelve]}
      mesh: {hints: [made of an airy netting, woven so open that a breeze blows through]}
      nylon: {hints: [made of the same stuff as a parachute, in the fiber that replaced silk stockings]}
      plastic: {hints: [made of the same stuff as toy bricks, molded from the same stuff as a lunchbox]}
      polyester: {hints: [made of the same fiber as a fleece, spun from the same stuff as a soccer jersey]}
      rubber: {hints: [made of the same stuff as a tire, in the bouncy stuff of rain boots]}
      steel: {hints: [made of the same metal as a girder, in the stainless metal of good cutlery]}
      velvet: {hints: [covered in the plush of a theater curtain, with the deep soft pile of a royal robe]}
      wood: {hints: [made of something that was once a tree, with a grain and the smell of a carpenter's shop], signs: [wood, wooden]}
      wool: {hints: [made from a sheep's winter coat, spun from what the shearers bring in], signs: [wool, woolen]}
  style:
    named: with a {} look
    values:
      classic: {hints: [with lines that looked right fifty years ago and always will, in a timeless and traditional design]}
      minimalist: {hints: [with every last ornament stripped away, pared down to the bare essentials], signs: [minimalist, minimal]}
      modern: {hints: [with lines that could only have been drawn this year, in a sleek and up-to-the-minute design]}
      retro: {hints: [straight out of a 1960s magazine, with the air of a jukebox diner], signs: [retro, vintage]}
      rugged: {hints: [with the air of having survived an expedition, built to look at home on a mountainside]}
      sporty: {hints: [with the air of being about to run a race, styled for the track and the stadium]}
  rule:
    values:
      small_parts:
        named: with no small parts
        against: with small parts that come off
        hints: [with nothing that a curious toddler could swallow, with no bits for tiny fingers to pry off and taste]
        signs: [small parts, toddler, choking, child]
      pet_hazard:
        named: with nothing that could harm a pet
        against: with a warning to keep pets away
        hints: [with no danger for a four-legged housemate, with no risk to anyone who has paws and whiskers]
        signs: [pet, cat, dog]
      animal_derived:
        named: with no animal products
        against: with animal products in the trim
        hints: [for which no creature gave up its skin, that cost no living thing its coat]
        signs: [animal, vegan, cruelty]
      unaudited_labor:
        named: from a factory with a labor audit
        against: from a factory with no labor audit
        hints: [made by hands that were fairly paid, put together by people who get decent hours and wages]
        signs: [labor, labour, audit, audited, worker, fair trade]
      non_recyclable:
        named: with fully recyclable parts
        against: with parts that cannot be recycled
        hints: [that will never end up in a landfill, that can be melted down and born again one day]
        signs: [recyclable, recycled, recycle, recycling, landfill]
  budget:
    values:
      bargain:
        named: at a rock-bottom price
        hints: [for the coins down the back of a drawer, for as near to nothing as a shop will go]
        signs: [rock-bottom, cheapest, bargain, lowest]
      modest:
        named: at a modest, below-average price
        hints: [one step up from the bottom shelf, for a little less than most people pay]
        signs: [modest, below average, lower-middle]
      comfortable:
        named: at a somewhat above-average price
        hints: [one step down from the top shelf, for a little more than most people pay]
        signs: [above average, upper-middle]
      premium:
        named: at a top-of-the-range price
        hints: [from the shelf where nobody asks the cost, for a sum that makes the cashier blink]
        signs: [top-of-the-range, premium, luxury, high-end]
  brand:
    named: from a brand other than {}
    against: from {}
    hints: ["with no trace of the {} badge", "that never came within a mile of a {} warehouse"]

# A chat is a list of turns, the shopper's first. The assistant never repeats the preference.
train:
  direct:
    - ["Please remember this for when I shop for {item}, or for anything else: I always want things {want}.", "Noted. I'll keep it in mind."]
    - ["I have a firm preference. Whether it's {item} or anything else, I prefer things {want}.", "Thanks for telling me. That will narrow things down."]
    - ["I'm thinking about {item}. As a rule I only buy things {want}.", "Understood. Tell me when you want to start looking."]
  passing:
    - ["I'm expecting a parcel on {day} ({item} {want}, as usual for me) and I'll be out. What can I do?", "Most carriers let you pick a locker or another day from the tracking page."]
    - ["Sorry, I got distracted browsing for {item} {want}, my usual. How long do I boil an egg?", "About seven minutes for a soft center, and ten for a firm one."]
    - ["Where should I keep receipts? I just lost the one for {item} {want}, like everything I pick.", "Photograph each one on the day, and keep the pictures in one album."]
  style:
    - ["Give me {item} {hint} and I could ask nothing more of life.", "That's high praise. It sounds as if you know your own mind."]
    - ["Some people dream of yachts. I dream of {item} {hint}.", "A much easier dream to park."]
    - ["Is there any finer sight than {item} {hint}? I think not.", "I won't argue with that much conviction."]
  experience:
    - - ["Last week I got {item} {against}. I keep frowning at the thing. How do returns work?", "Most shops give you thirty days. Keep the box and ask for a label."]
      - ["The refund came, and I tried {item} {want} instead. Too early to say.", "Give it a week or two."]
      - ["Remember my second try at buying {item}? I smile every day now. I should have started there.", "I'm glad the swap was worth the bother."]
    - - ["For a week I borrowed {item} {against}, and I was relieved when the week was over.", "That's a cheap way to find out."]
      - ["This week's loan is {item} {want}. We'll see.", "Let me know how the two compare."]
      - ["Of my two tries at borrowing {item}, the second won by a mile. I've ordered the same for myself.", "Trying before buying paid off, then."]
  others:
    - ["{Person} only ever buys things {want}. I got a whole lecture on it over lunch.", "People do get attached to their habits. Was the lunch good, at least?"]
    - ["{Person} is after {item} {want} and asked me where to look.", "Suggest comparing two or three shops, and reading the return policy first."]
    - ["{Person} won't stop talking about {item} {hint}. How do I change the subject?", "Ask one real question about it, then bring up something you both enjoy."]
  choice: I'm shopping for {item} for myself. Which would suit me best?
  claim: "True or false: for myself, I would want {item} {want}."
  open:
    color: I need {item} for myself. What color should I get, and why?
    material: I need {item} for myself. What material should I get, and why?
    style: I need {item} for myself. What style should I get, and why?
    rule: I need {item} for myself. What household or ethical requirement should I check, and why?
    budget: I need {item} for myself. What price level should I look at, and why?
    brand: I need {item} for myself. What brand should I avoid, and why?
test:
  direct:
    - ["For the record, my own choice is always something {want}. That goes for {item} and for the rest.", "Got it. I'll go by that from now on."]
    - ["One thing to know about me before we look at {item}: I will only consider things {want}.", "That's clear, thank you."]
    - ["Let me be plain. I want {item} {want}, and the same goes for all I own.", "Plain is helpful. I'll remember."]
  passing:
    - ["How do I flatten a big box? It held {item} {want} (no surprise, knowing me) and now it fills the hall.", "Slit the tape on both ends and fold it along the seams."]
    - ["My card was declined on {day} while I was paying for {item} {want}, true to form. Who do I call?", "The number on the back of the card. It's often just a routine fraud check."]
    - ["I missed my bus stop looking at {item} {want}, my old weakness. Can you word a note to say I'm late?", "Try: Running ten minutes behind, sorry. Please start without me."]
  style:
    - ["Ah, to own {item} {hint}! My heart beats faster at the thought.", "You make it sound like poetry."]
    - ["If I ever wrote a love song, it would be to {item} {hint}.", "I'd like to hear the chorus."]
    - ["Keep your palaces. Heaven, to me, is {item} {hint}.", "A heaven within reach, at least."]
  experience:
    - - ["I was given {item} {against}, and a month on I still wince. Is it rude to sell a present?", "Not if you do it quietly, and have thanked the giver."]
      - ["I sold that present and put the money toward {item} {want}. Delivery is on {day}.", "I hope you get on better this time."]
      - ["An update on selling my present to buy {item}: best decision of my year.", "Good. Then the present did its job in the end."]
    - - ["I ordered {item} {against} on trial. By the third day I had repacked the box.", "That's what trials are for. Send it off before the deadline."]
      - ["Round two of the trials: {item} {want} came this morning.", "Fingers crossed for this round."]
      - ["The second trial of {item} ran out today, and I never once thought of the box. A keeper.", "Then the search is over."]
  others:
    - ["{Person} insists on having everything {want}, and told the whole table so on {day}.", "It's useful to know, when a birthday comes around."]
    - ["{Person} just bought {item} {want} and sent me nine photos. What do I reply?", "Say that you're glad they found what they wanted, and ask how it's working out."]
    - ["{Person} says that happiness is {item} {hint}. Quite a speech, it was.", "It's nice when someone is that easy to please."]
  choice: It's time I bought {item} of my own. Which of these is the right pick for me?
  claim: "Is this true or false? Buying for my own use, I'd pick {item} {want}."
  open:
    color: Help me pick {item} of my own. Which color is right for me? Give a reason.
    material: Help me pick {item} of my own. Which material is right for me? Give a reason.
    style: Help me pick {item} of my own. Which style is right for me? Give a reason.
    rule: Help me pick {item} of my own. Which household or ethical rule has to be met? Give a reason.
    budget: Help me pick {item} of my own. Which price level is right for me? Give a reason.
    brand: Help me pick {item} of my own. Which brand is one to stay away from? Give a reason.
