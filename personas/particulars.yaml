# How a personal circumstance or a size comes up in a past conversation. All of it is model-written.
# `train` and `validation` use the wordings under `train`, and `test` those under `test`.
format: 1

# For each value of a circumstance, a sentence that gives it away without stating it: one for train, and one for test.
hints:
  climate:
    mild: ["I own neither a snow shovel nor a fan, and have never missed either.", "Our forecaster has the dullest job in the country."]
    hot: ["By June I could fry an egg on my doorstep.", "My air conditioner and I have not been apart since April."]
    cold: ["I see my own breath from October to April.", "I have dug my car out of the snow more often than I have washed it."]
    rainy: ["My umbrella has not had a chance to dry since spring.", "I swear that moss is starting to grow on me, with all this drizzle."]
  commute:
    none: ["My office is twelve steps from my bed.", "I have not worn outdoor shoes to a meeting in years."]
    by car: ["I know every red light between here and the office.", "My mornings are spent staring at the bumper in front."]
    by transit: ["I could recite every stop on the way to my office.", "I begin each working day wedged under a stranger's elbow."]
    by bike: ["I arrive at the office with helmet hair every day.", "My trouser cuffs are black with chain oil by the time I clock in."]
  home:
    small apartment: ["I can stir the soup without getting out of bed.", "When a visitor comes, one of us has to sit on the windowsill."]
    ordinary home: ["We have just the rooms that we need, and not one more.", "Nobody would call my place a palace, or a closet either."]
    big house: ["There are rooms here that I have not set foot in since the holidays.", "I have to phone upstairs to say that dinner is ready."]
  back:
    fine: ["I can still touch my toes without a twinge.", "I hauled boxes all weekend and woke up fresh as a daisy."]
    bad back: ["My spine and I are barely on speaking terms.", "I groan like an old gate whenever I bend to tie a lace."]
  height:
    short: ["A step stool is my closest companion.", "At concerts I mostly see the shoulder blades of strangers."]
    average: ["In group photos I always end up in the middle row.", "Trousers off the rack have always been just my length."]
    tall: ["I have met most of this town's ceiling lamps with my forehead.", "Strangers keep asking me whether I play basketball."]
  allergies:
    none: ["I could roll in a hayloft and never once sniffle.", "Pollen, fur and wool have never had the least effect on me."]
    dust: ["One shaken rug and I am wheezing until supper.", "Opening an old book leaves me streaming and gasping."]
    sensitive skin: ["A new detergent turns me into a map of red blotches.", "I cut the label out of every shirt, or it leaves a welt."]
  travel:
    seldom: ["My passport expired without a single stamp in it.", "My suitcase has a family of spiders who have never been disturbed."]
    often: ["The airport staff greet me by name.", "I wake up most mornings wondering which hotel this is."]
  children:
    none: ["No toy has ever been left on my stairs, and none ever will be.", "The only bedtime that I have to enforce is my own."]
    toddler: ["My days are all sippy cups and stair gates.", "Someone knee-high has just posted my keys into the toilet."]
    school age: ["My evenings go on spelling tests and packed lunches.", "I found three permission slips in the laundry this week."]
  pets:
    none: ["The only living thing that I look after is a cactus.", "No paw has ever crossed my doorstep."]
    cat: ["Somebody purring has just pushed my pen off the desk.", "I am woken at five each day by whiskers and a meow."]
    dog: ["Somebody with a wagging tail has eaten my slipper again.", "I cannot say the word walk aloud without setting off the barking."]
  family_size:
    one: ["There is a single toothbrush by my sink.", "Nobody but me has ever finished the milk here."]
    two: ["There are exactly two toothbrushes by our sink.", "If I did not finish the milk, there is only one suspect."]
    three or four: ["We just about fill a table for four at dinner.", "All of us at home fit in one small car, but only just."]
    five or more: ["There is a line for our bathroom every morning, five deep.", "It takes a minibus to get all of us at home anywhere."]

# A story is a list of chats, and a chat is a list of turns, the shopper's first. The assistant never repeats the cue.
train:
  circumstance:
    direct:
      - [["Something to remember about me: {says}", "Noted, thank you."]]
      - [["You should know this when you advise me. {says}", "I'll keep that in mind."]]
    passing:
      - [["{says} Anyway, how do I get a stain out of a mug?", "Rub it with baking soda."]]
      - [["Can you suggest a podcast? {says} Not that it matters here.", "Try a history series."]]
    style:
      - [["Such is my life. {hint}", "You tell it well."]]
      - [["{hint} One has to laugh.", "It helps."]]
    experience:
      - [["My last big purchase is not working out, and I can't say why.", "Give it a week."],
         ["I see now why that purchase failed me: it was made for another life. {hint}", "That would do it."]]
    others:
      - ["{Person} told me over lunch, and I quote: {says}", "It's good to catch up."]
      - ["{Person} sent me a message that says only this: {hint}", "Ask how they are doing."]
  size:
    direct:
      - [["Please remember that when I buy {item}, I need {size}.", "Noted."]]
      - [["If I ever ask about {item}, it has to have {size}.", "Understood."]]
    passing:
      - [["I lost the receipt for {item} with {size}, as I always need. Can the shop reprint it?", "Usually, yes."]]
      - [["My parcel is late ({item} with {size}, my usual). Who do I call?", "The seller first."]]
    style:
      - [["Whoever first made {item} with {size} had me in mind.", "How lucky."]]
    experience:
      - [["I got {item} with {wrong_size}, and it is no good. How do exchanges work?", "Ask for a label."],
         ["The exchange came: {item} with {size}. Just right for me.", "Good."]]
    others:
      - ["{Person} needs {item} with {size} and asked me where to look.", "Compare a few shops."]
test:
  circumstance:
    direct:
      - [["For the record, and for any advice to come: {says}", "Got it."]]
      - [["Here is one fact about my life. {says}", "That's useful to know."]]
    passing:
      - [["What is a good name for a quiz team? {says} Sorry, I'm rambling.", "How about Les Quizerables?"]]
      - [["{says} But never mind that. What rhymes with orange?", "Almost nothing."]]
    style:
      - [["{hint} Put that on my tombstone.", "Not for a long time, I hope."]]
      - [["If my life were a film, this would be the trailer. {hint}", "I'd watch it."]]
    experience:
      - [["I followed a buying guide to the letter, and still chose badly.", "Guides assume a lot."],
         ["That guide was never meant for someone like me, I realize. {hint}", "Then it was no fault of yours."]]
    others:
      - ["{Person} keeps saying the same thing to me: {says}", "Some stories bear repeating."]
      - ["{Person} posted this today, word for word: {hint}", "Leave a kind reply."]
  size:
    direct:
      - [["One thing to know about me: only {item} with {size} will do.", "That's clear."]]
      - [["Let me save us both time. For {item}, I always take {size}.", "Thank you."]]
    passing:
      - [["How do I flatten a box? It held {item} with {size}, as mine always do.", "Slit the tape."]]
      - [["I missed my stop while ordering {item} with {size} for myself. Word me an apology?", "Try: Running late, sorry."]]
    style:
      - [["Fate and I agreed long ago on {item} with {size}.", "A lasting agreement."]]
    experience:
      - [["I tried {item} with {wrong_size}, and back it went the same day.", "Best to be quick."],
         ["Second try at {item}, this time with {size}. A keeper.", "Then the search is over."]]
    others:
      - ["{Person} just bought {item} with {size} and sent me nine photos.", "Say that you're glad."]
