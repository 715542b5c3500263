# The talk that pads a shopper's past conversations. It is model-written, and says nothing of the shopper's own tastes,
# household or budget. A chat takes one row of a subject as {0}, {1}..., an opening, and some follow-ups. [a|b] is a choice.
format: 1
days: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
people: [my cousin Ana, my coworker Dev, my neighbor Ruth, my old teacher Mr. Okafor, my friend Mei, my uncle Tomas,
  my boss Ingrid, my aunt Leila, my dentist, my friend Jonas, my coworker Priya, my barber, my pen pal Sofia, my friend Kwame]
goodbyes:
  - ["[Thanks|Great|Perfect|Good], [that helps|that's what I needed|I'll try that].", "[Any time|You're welcome|Glad to help]."]
  - ["[I'll get to it|I'll make a start|I'll have a go] on {day}.", "[Good luck|Sounds like a plan|Tell me how it goes]."]
subjects:
  cooking:
    rows:
      - [lentil soup, "Soften an onion, add lentils and stock, and simmer for 25 minutes", a squeeze of lemon, three days]
      - [mushroom risotto, "Toast the rice, then add hot stock a ladle at a time", a handful of parsley, one day]
      - [chickpea curry, "Cook the spices in oil first, then add tomatoes and chickpeas", fresh ginger, three days]
      - [banana bread, "Mash very ripe bananas, fold in the flour gently, and bake for an hour", toasted walnuts, four days]
      - [tomato sauce, "Warm garlic in oil, add crushed tomatoes, and let it bubble for half an hour", torn basil, four days]
      - [roast potatoes, "Parboil them, shake to roughen the edges, and roast in a hot oven", rosemary, two days]
      - [bean chili, "Sweat onions and peppers, add cumin and beans, and cook slowly", smoked paprika, three days]
    openings:
      - ["[How do I make|What's the trick to|Can you talk me through] {0}? [I have people coming on {day}|I've never tried|My last go was dull].", "{1}. [Take your time over it|It's more forgiving than it sounds|Go easy on the salt at first]."]
    follow_ups:
      - ["[What would lift it a little|Anything I could add|How do I make it less plain]?", "[Try|I'd add|You can't go wrong with] {2}."]
      - ["[How long do leftovers keep|Can I make it ahead]?", "Covered and in the fridge, it keeps for about {3}."]
  travel:
    rows:
      - [Lisbon, the old lanes of Alfama, spring, the trams, Sintra]
      - [Kyoto, the gates of Fushimi Inari, late fall, the trains, Nara]
      - [Edinburgh, the climb up Arthur's Seat, early summer, the buses, North Berwick]
      - [Mexico City, the anthropology museum, early spring, the metro, Teotihuacan]
      - [Vienna, the Belvedere, May, the U-Bahn, Bratislava]
      - [Istanbul, Hagia Sophia, October, the trams, the Princes' Islands]
      - [Montreal, the view from Mount Royal, September, the metro, the Laurentians]
    openings:
      - ["[I might get|I'm daydreaming about|I could have] [three|four|five] days in {0}. [What shouldn't I miss|Where would you start]?", "[Start with|Make time for|Don't skip] {1}, [early in the day if you can|and leave an afternoon free to wander]."]
    follow_ups:
      - ["[When is the best time to go|Which season is nicest]?", "Many visitors like {2} best."]
      - ["[Do I need a car|How do I get around]?", "Walking and {3} will cover nearly everything."]
      - ["[Is there a good day trip|What if I want a day out of town]?", "[People often go to|Consider] {4}."]
  science:
    rows:
      - [the seasons happen, "The Earth's axis is tilted, so each half gets more direct sun for part of the year", the Earth is nearer the sun in summer]
      - [ice floats, "Water molecules lock into an open lattice as they freeze, which makes ice less dense", trapped air does all the work]
      - [the moon has phases, We see different shares of its sunlit half as it circles us, the Earth's shadow causes them]
      - [bread rises, "Yeast feeds on sugars and gives off gas, which the gluten traps", more yeast always makes a better loaf]
      - [thunder follows lightning, Light reaches you almost at once while sound needs three seconds a kilometer, they are two separate events]
      - [stars twinkle, Moving air bends their light a little differently from moment to moment, the stars themselves flicker]
      - [onions make us cry, Cutting releases enzymes that form a gas which stings the eyes, the smell is to blame]
    openings:
      - ["[Why is it that|Can you explain why|I realized today that I don't know why] {0}?", "[Good question|It's simpler than it seems|In short]. {1}."]
      - ["[This came up at a quiz|Settle an argument for me]. Why is it that {0}?", "{1}."]
    follow_ups:
      - ["[What do people usually get wrong about it|Is there a common myth]?", "[Many people think|A common mistake is to think] that {2}."]
  work:
    rows:
      - [ask for a deadline extension, "Say what is done, what is left, and the new date you can promise", a long apology]
      - [run a shorter meeting, Send one question ahead and stop when it is answered, inviting everyone just in case]
      - [give a colleague hard feedback, "Describe one thing you saw and its effect, then ask for their view", doing it in front of others]
      - [prepare for an interview, Rehearse three short stories about problems you solved, learning answers word for word]
      - [turn down an extra project, Name what you would have to drop and ask which matters more, a vague maybe]
      - [give a five-minute talk, Pick one point and support it with two examples, reading from the slides]
    openings:
      - ["I [have|need] to {0} [on {day}|next week|soon]. [Any advice|How would you go about it|Where do I begin]?", "{1}. [Keep it brief|A calm tone does half the work|Jot it down first]."]
    follow_ups:
      - ["[What's the usual mistake|What should I watch out for]?", "[Steer clear of|The thing to avoid is] {2}."]
      - ["[I'm a bit nervous about it|I keep putting it off].", "[That's normal|Most people feel that way]. [Ten minutes of preparation today will help|Say it aloud once beforehand]."]
  home:
    rows:
      - [My kitchen tap drips, a worn washer or cartridge, Shut off the water and swap the part, half an hour]
      - [My bedroom door squeaks, a dry hinge, Tap out the pin and wipe it with a little oil, five minutes]
      - [My bathroom sink drains slowly, hair in the trap, Put a bucket underneath and unscrew the trap, twenty minutes]
      - [One radiator stays cold at the top, trapped air, Open the bleed valve until water comes out, ten minutes]
      - [My wifi drops in the back room, too many walls in the way, Move the router somewhere high and central, a quarter of an hour]
      - [My bike chain keeps skipping, a slack gear cable, Turn the barrel adjuster a little at a time, ten minutes]
    openings:
      - ["{0}. [It started on {day}|It's been like that for weeks|It's driving me mad]. [What's wrong|Any idea why]?", "[Most likely it's|The usual cause is|I'd suspect] {1}. {2}."]
    follow_ups:
      - ["[How long will that take|Is it a big job]?", "[Allow|It should take about] {3}."]
      - ["[And if that doesn't work|What if it comes back]?", "Then [it's worth asking a professional|have someone look at it], and tell them what you tried."]
  learning:
    rows:
      - [Spanish, the hundred most common verbs, order a meal and chat a little]
      - [the guitar, four open chords, get through a few songs]
      - [chess, forks and pins, stop giving pieces away]
      - [drawing, quick sketches of things on your table, catch a fair likeness]
      - [Python, small scripts that rename or count files, automate a dull chore]
      - [swimming, breathing out under water, do several lengths without a rest]
      - [birdwatching, the five songs you hear most, name most of what's in the park]
    openings:
      - ["[I'd like to take up|I've decided to learn|I'm curious about] {0}. I have [fifteen|twenty|thirty] minutes a day. [Where do I start|What comes first]?", "[Begin with|Spend the first weeks on] {1}. [Little and often works best|Keep the sessions short and regular]."]
    follow_ups:
      - ["[How far could I get in three months|What can I hope for in a season]?", "With steady practice you could {2}."]
      - ["[What if I miss a few days?|I tend to lose steam.]", "[Just pick up where you stopped|Tie it to something you do daily, like breakfast]. [A gap undoes very little|Nobody keeps a perfect streak]."]
  books:
    rows:
      - [Frankenstein, Mary Shelley, a scientist who abandons the being he creates, Dracula]
      - [Pride and Prejudice, Jane Austen, two people who badly misjudge each other, Persuasion]
      - [Things Fall Apart, Chinua Achebe, a proud man whose village is changed by colonial rule, Arrow of God]
      - [The Remains of the Day, Kazuo Ishiguro, a butler who looks back on a life of service, Never Let Me Go]
      - [The Dispossessed, Ursula K. Le Guin, a physicist caught between two worlds, The Lathe of Heaven]
      - [The Moonstone, Wilkie Collins, a stolen diamond and its many witnesses, Bleak House]
    openings:
      - ["[My book club picked|Someone lent me|I keep hearing about] {0}. [What's it about|What am I in for]? No spoilers.", "It's {1}'s novel about {2}."]
    follow_ups:
      - ["[What could I read afterward|And if I enjoy it]?", "[Try|Go on to] {3}."]
      - ["[Give me a question to discuss|What should I think about as I read]?", "Ask [whose account you trust, and why|which character changes most|what the story leaves unsaid]."]
  shopping:
    rows:
      - [an umbrella, how many ribs it has, let it dry open]
      - [a tent, the packed weight and the sealed seams, never store it damp]
      - [a bike lock, its security rating, oil the keyhole now and then]
      - [a printer, how many pages a cartridge yields, print a page every week]
      - [a vacuum cleaner, whether the filter can be washed, empty it before it's full]
      - [a kitchen knife, how the handle sits in your hand, wash it by hand and hone it]
      - [a suitcase, the wheels and the zippers, wipe the wheels after each trip]
    openings:
      - ["[I need to buy|I'm shopping for|I have to replace] {0}. [What matters most|What should I check|How do I compare them]?", "[Look first at|Pay attention to] {1}. [The rest is mostly marketing|Then read a few middling reviews]."]
    follow_ups:
      - ["[How do I make it last|Does it need any care]?", "[Mainly,|The one rule is to] {2}."]
      - ["[Can I trust the reviews|The reviews are all over the place].", "[Look for the same complaint from several people|Sort by newest, and skip the one-liners]."]
  orders:
    rows:
      - [a dictionary]
      - [some light bulbs]
      - [a jigsaw puzzle]
      - [a phone charger]
      - [some picture hooks]
      - [a board game]
    openings:
      - ["I ordered {0} [last {day}|ten days ago|two weeks ago] and [nothing has come|the tracking hasn't moved]. What now?", "Write to the seller with the order number, and ask for [a delivery date|a replacement or a refund]."]
      - ["I was charged twice for {0}. [What do I do|Who do I tell]?", "One charge may be a hold that drops off. If both remain after [a few days|a week], send the shop a screenshot."]
    follow_ups:
      - ["[What if they don't answer|And if they ignore me]?", "Write once more, then ask your card issuer to dispute the charge."]
      - ["[Can you draft the message|How should I put it]?", "Try: Hello, there is a problem with my order of {0}. The details are below. Could you put it right by {day}?"]
